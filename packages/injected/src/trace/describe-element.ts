import type { Provenance } from '@peek/protocol/entries';
import type { Json, ValueKey } from '@peek/protocol/probe-log';
import { collapseSpace } from '@peek/protocol/text';
import { FRAMEWORKS, provenanceOf, rendererOf } from '../component/provenance';
import { quietly } from '../recorder/scope';
import { keysByObject } from './read-notes';
import { snapshot } from './snapshot';
import { readQuietly } from './unwrap';

const MAX_NODES = 400;
const MAX_TEXTS = 30;

export interface TracedElement {
  provenance: Provenance;
  /** The props and state of each component in `provenance.rendered`. */
  data: { props?: Json; state?: Json }[];
  /** The logged objects that are the element or a node in it, or by which the app described one. */
  standIns: [key: ValueKey, isItself: boolean][];
  /** What it shows: its texts, and the values of its fields. */
  texts: string[];
}

/** Call it after `readNotes`, which gives objects their keys. */
export function describeElement(element: Element): TracedElement {
  const nodes: Node[] = [element];
  const walker = document.createTreeWalker(element.shadowRoot ?? element);
  while (nodes.length < MAX_NODES && walker.nextNode()) nodes.push(walker.currentNode);

  const wanted = new Map<unknown, boolean>();
  for (const node of nodes) {
    const isItself = node === element || (node.parentNode === element && !(node instanceof Element));
    const described =
      node instanceof Element
        ? FRAMEWORKS.flatMap((each) => quietly(() => each.descriptions?.(node)) ?? [])
        : [];
    for (const standIn of [node, ...described]) if (standIn) wanted.set(standIn, isItself);
  }
  const renderer = rendererOf(element);
  const data = (renderer?.rendered ?? []).map(
    (_each, index) => quietly(() => renderer?.framework.data(renderer.element, index)) ?? {},
  );
  // Where a library made the element, the app's code only described the component around it.
  for (const standIn of (renderer && quietly(() => renderer.framework.ownDescriptions?.(renderer.element))) ??
    [])
    if (standIn) wanted.set(standIn, true);

  const standIns = [...keysByObject].flatMap(([object, key]): TracedElement['standIns'] => {
    const isItself = wanted.get(object) ?? wanted.get(quietly(() => readQuietly(object, 'props')));
    return isItself === undefined ? [] : [[key, isItself]];
  });
  const texts = nodes.map((node) =>
    collapseSpace(
      node instanceof Text
        ? node.data
        : node.nodeName.match(/^(INPUT|TEXTAREA|SELECT)$/)
          ? (node as HTMLInputElement).value
          : '',
    ),
  );
  return {
    provenance: provenanceOf(element),
    data: data.map(({ props, state }) => ({
      props: props ? snapshot(props) : undefined,
      state: state ? snapshot(state) : undefined,
    })),
    standIns,
    texts: texts.filter(Boolean).slice(0, MAX_TEXTS),
  };
}
