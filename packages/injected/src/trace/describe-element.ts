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

/** It is the element, something in it, or a component around it. */
export type StandIn = 'itself' | 'inner' | 'outer';

export interface TracedElement {
  provenance: Provenance;
  /** The props and state of each component in `provenance.rendered`. */
  data: { props?: Json; state?: Json }[];
  /** The logged objects that are the element or a node in it, or by which the app described one. */
  standIns: [ValueKey, StandIn][];
  /** What it shows: its texts, and the values of its fields. */
  texts: string[];
}

/** Call it after `readNotes`, which gives objects their keys. */
export function describeElement(element: Element): TracedElement {
  const nodes: Node[] = [element];
  const walker = document.createTreeWalker(element.shadowRoot ?? element);
  while (nodes.length < MAX_NODES && walker.nextNode()) nodes.push(walker.currentNode);

  const wanted = new Map<unknown, StandIn>();
  for (const node of nodes) {
    const isItself = node === element || (node.parentNode === element && !(node instanceof Element));
    const described =
      node instanceof Element
        ? FRAMEWORKS.flatMap((each) => quietly(() => each.descriptions?.(node)) ?? [])
        : [];
    for (const standIn of [node, ...described])
      if (standIn) wanted.set(standIn, isItself ? 'itself' : 'inner');
  }
  const renderer = rendererOf(element);
  const data = (renderer?.rendered ?? []).map(
    (_each, index) => quietly(() => renderer?.framework.data(renderer.element, index)) ?? {},
  );
  // Where a library made the element, the app's code only described the component around it.
  const owners = (renderer && quietly(() => renderer.framework.ownDescriptions?.(renderer.element))) ?? [];
  for (const [at, descriptions] of owners.entries())
    for (const standIn of descriptions)
      if (standIn && !wanted.has(standIn)) wanted.set(standIn, at === 0 ? 'itself' : 'outer');

  const standIns = [...keysByObject].flatMap(([object, key]): TracedElement['standIns'] => {
    const kind = wanted.get(object) ?? wanted.get(quietly(() => readQuietly(object, 'props')));
    return kind ? [[key, kind]] : [];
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
