import type { eventWithTime, mutationData, serializedNodeWithId } from '@rrweb/types';
import { redactAttribute } from './attributes';
import { mayBecomeCard } from './cards';
import { describesSecret, holdsText, redactFieldValue } from './fields';
import { redactJson } from './json';
import { blankOut, MASK } from './mask';
import { isSecretName } from './names';
import { redactText } from './text';
import { redactUrl } from './url';

const FULL_SNAPSHOT = 2;
const INCREMENTAL_SNAPSHOT = 3;
const META = 4;
const MUTATION = 0;
const INPUT = 5;

/** What only the live page can tell. A recording from elsewhere is masked without it. */
export interface LiveKnowledge {
  masksTyping(): boolean;
  isSecretField(id: number): boolean;
  /** Masks secrets that were typed into the page, wherever they turn up again. */
  conceal(text: string): string;
}

type Attributes = Record<string, unknown>;

/** As much of a node as it takes to mask its later changes. */
interface Known {
  id: number;
  parent: Known | undefined;
  tag?: string;
  type?: string;
  privateByAttribute?: boolean;
  privateByClass?: boolean;
  editable?: boolean;
}

/** Returns a function that masks, in place, the rrweb events of one page load, given in order. */
export function createEventRedactor(live?: LiveKnowledge): (event: eventWithTime) => void {
  const nodes = new Map<number, Known>();
  /** Outlives snapshots: a password stays one after "show password". */
  const secrets = new Set<number>();
  const conceal = live?.conceal ?? ((text: string) => text);
  /** Spares most pages the walk up the tree. */
  let anyPrivate = false;

  const isPrivate = (node: Known | undefined): boolean =>
    anyPrivate && within(node, (at) => at.privateByAttribute || at.privateByClass);

  function learn(node: Known, attributes: Attributes): void {
    if ('data-private' in attributes) node.privateByAttribute = attributes['data-private'] !== null;
    if ('class' in attributes)
      node.privateByClass = /(^|\s)rr-(mask|block)(\s|$)/.test(`${attributes.class}`);
    if ('contenteditable' in attributes) node.editable = attributes.contenteditable !== 'false';
    if (node.privateByAttribute || node.privateByClass) anyPrivate = true;
    const read = (name: string): string | undefined => textOf(attributes[name]);
    if (node.tag === 'meta' && isSecretName(read('name') ?? '')) secrets.add(node.id);
    node.type = read('type') ?? node.type;
    if (!isField(node)) return;
    if (describesSecret((name) => (name === 'type' ? node.type : read(name)))) secrets.add(node.id);
  }

  function maskValue(node: Known | undefined, value: string): string {
    if (!node || isPrivate(node)) return blankOut(value);
    if (!isField(node) || !holdsText(node.type)) return redactText(conceal(value));
    const hidden = live?.isSecretField(node.id) || secrets.has(node.id) || live?.masksTyping();
    return hidden ? '*'.repeat(value.length) : redactFieldValue(conceal(value));
  }

  function maskText(parent: Known | undefined, text: string): string {
    if (parent?.tag === 'style') return text;
    if (parent?.tag === 'textarea') return maskValue(parent, text);
    if (isPrivate(parent) || (live?.masksTyping() && within(parent, (at) => at.editable)))
      return blankOut(text);
    if (mayBecomeCard(text) && within(parent, (at) => at.editable)) return redactFieldValue(conceal(text));
    return parent?.tag === 'script' && /^\s*[[{]/.test(text) ? redactJson(text) : redactText(conceal(text));
  }

  function maskAttributes(node: Known | undefined, attributes: Attributes): void {
    const hidden = isPrivate(node);
    // A frame's document is recorded node by node, where it can be masked.
    if ('srcdoc' in attributes) delete attributes.srcdoc;
    for (const name in attributes) {
      const value = attributes[name];
      if (typeof value === 'string') {
        if (name === 'value') attributes[name] = maskValue(node, value);
        else if (name === 'content' && node && secrets.has(node.id)) attributes[name] = MASK;
        else attributes[name] = redactAttribute(name, mayEcho(name) ? conceal(value) : value, hidden);
      } else if (name === 'style' && value) maskStyleChanges(value as Attributes, hidden);
    }
  }

  function maskTree(root: serializedNodeWithId, rootParent: Known | undefined): void {
    const stack: [serializedNodeWithId, Known | undefined][] = [[root, rootParent]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [node, parent] = next;
      const known: Known = { id: node.id, parent };
      nodes.set(node.id, known);
      if ('textContent' in node) node.textContent = maskText(parent, node.textContent);
      if ('tagName' in node) {
        known.tag = node.tagName;
        learn(known, node.attributes);
        maskAttributes(known, node.attributes);
      }
      if ('childNodes' in node) for (const child of node.childNodes) stack.push([child, known]);
    }
  }

  function maskMutation({ adds, attributes, texts }: mutationData): void {
    // An element may turn private in the same breath as it gets its content.
    for (const change of attributes) {
      const node = nodes.get(change.id);
      if (node) learn(node, change.attributes);
    }
    for (const { node, parentId } of adds) maskTree(node, nodes.get(parentId));
    for (const change of attributes) maskAttributes(nodes.get(change.id), change.attributes);
    for (const text of texts) text.value &&= maskText(nodes.get(text.id)?.parent, text.value);
  }

  return (event) => {
    if (event.type === META) event.data.href = redactUrl(event.data.href);
    if (event.type === FULL_SNAPSHOT) {
      nodes.clear();
      maskTree(event.data.node, undefined);
    }
    if (event.type !== INCREMENTAL_SNAPSHOT) return;
    const { data } = event;
    if (data.source === MUTATION) maskMutation(data);
    if (data.source === INPUT) data.text = maskValue(nodes.get(data.id), data.text);
  };
}

function within(node: Known | undefined, test: (node: Known) => boolean | undefined): boolean {
  for (let at = node; at; at = at.parent) if (test(at)) return true;
  return false;
}

/** A custom element with `type="password"` wraps a field, and may mirror its value. */
function isField({ tag, type }: Known): boolean {
  return tag === 'input' || tag === 'textarea' || type === 'password';
}

/** Attributes into which an app may copy what was typed. */
function mayEcho(name: string): boolean {
  return name.startsWith('data-') || name.startsWith('ng-') || name === 'title' || name === 'aria-label';
}

/** rrweb gives a changed `style` as the properties that differ. */
function maskStyleChanges(changes: Attributes, isPrivate: boolean): void {
  for (const [property, value] of Object.entries(changes))
    if (typeof value === 'string') changes[property] = redactAttribute('style', value, isPrivate);
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
