import type { Provenance, Rendered } from '@peek/protocol/entries';
import { redactCode } from '@peek/protocol/redact/script';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip, collapseSpace } from '@peek/protocol/text';
import { quietly } from '../recorder/scope';
import { angular } from './angular';
import type { Framework, Handler } from './framework';
import { KEY_EVENTS, listenerOf, POINTER_EVENTS } from './listeners';
import { preact } from './preact';
import { react, renderStack } from './react';
import { svelte } from './svelte';
import { vue } from './vue';

export const FRAMEWORKS = [react, vue, svelte, angular, preact];

const MAX_CODE_CHARS = 200;
const MAX_CHARS = 1_000;
/** An element that a script or `innerHTML` made belongs to the component a little above it. */
const MAX_CLIMB = 5;

/** Where an element comes from in the app's code, and what takes its clicks or its keys. */
export function provenanceOf(element: Element, input: 'pointer' | 'keyboard' = 'pointer'): Provenance {
  const rendered = rendererOf(element)?.rendered.map((each) => ({
    ...each,
    component: each.component && clip(each.component, MAX_CHARS),
    tag: clip(each.tag, MAX_CHARS),
    file: each.file && clip(each.file, MAX_CHARS),
    stack: each.stack && redactText(clip(each.stack, MAX_CHARS)),
  }));
  return {
    rendered,
    handler: quietly(() => handlerOf(element, input === 'pointer' ? POINTER_EVENTS : KEY_EVENTS)),
  };
}

export function rendererOf(
  element: Element,
): { framework: Framework; element: Element; rendered: Rendered[] } | undefined {
  let at: Element | null = element;
  for (let climbed = 0; at && climbed < MAX_CLIMB; at = at.parentElement, climbed++)
    for (const framework of FRAMEWORKS) {
      const rendered = quietly(() => framework.rendered(at as Element));
      if (rendered?.length) return { framework, element: at, rendered };
    }
  return undefined;
}

/** Frameworks call an app's handler from a listener of their own, so theirs is asked for first. */
function handlerOf(element: Element, events: string[]): Provenance['handler'] {
  const chain: Element[] = [];
  for (
    let at: Element | null = element;
    at;
    at = at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host ?? null
  )
    chain.push(at);
  const delegates = chain.some((at) => Object.keys(at).some((key) => key.startsWith('__reactFiber$')));
  const listens = !delegates && rendererOf(element) === undefined;
  const submits = element.closest('button:not([type=button]), input') !== null;
  for (const at of [...chain, ...(listens ? [element.ownerDocument] : [])])
    for (const event of events) {
      if (event === 'submit' && !submits) continue;
      const kept = 'tagName' in at ? FRAMEWORKS.map((each) => quietly(() => each.handler(at, event))) : [];
      // On the root of a framework's tree, the listener is the framework's.
      const isOwn = listens || (!delegates && 'tagName' in at && rendererOf(at) !== undefined);
      const handler = [...kept, isOwn && listenerOf(at, event)].find((each) => typeof each === 'function');
      if (handler) return describe(handler as Handler, event, at);
    }
  return undefined;
}

function describe(handler: Handler, event: string, on: Element | Document): Provenance['handler'] {
  const source = Function.prototype.toString.call(handler);
  const { scripts, URL: url } = on.ownerDocument ?? on;
  const stack = 'tagName' in on ? renderStack(on) : undefined;
  return {
    prop: `on${event.replace(/^.|(?<=.)(down|up)$/g, (part) => part.charAt(0).toUpperCase() + part.slice(1))}`,
    code: clip(redactCode(collapseSpace(source.slice(0, MAX_CHARS))), MAX_CODE_CHARS),
    stack: stack && redactText(clip(stack, MAX_CHARS)),
    inline: [...scripts].some(({ text }) => text.includes(source))
      ? redactUrl(url.replace(/#.*/s, ''))
      : undefined,
  };
}
