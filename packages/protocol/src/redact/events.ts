import type { eventWithTime, mutationData, serializedNodeWithId } from '@rrweb/types';
import { redactAttribute, redactStyle } from './attributes';
import { mayBecomeCard } from './cards';
import { EVENT } from './event-codes';
import { describesSecret, hidesText, holdsText, redactFieldValue } from './fields';
import { redactJson } from './json';
import { type Known, KnownNodes } from './known-nodes';
import { blankOut, MASK } from './mask';
import { isSecretName } from './names';
import { followsSecretName, mayLabelSecret } from './neighbours';
import { redactText } from './text';
import { redactUrl } from './url';

/** What only the live page can tell. A recording from elsewhere is masked without it. */
export interface LiveKnowledge {
  masksTyping(): boolean;
  /** Whether an edit is under way. */
  isTyping(): boolean;
  isSecretField(id: number): boolean;
  /** Masks secrets that were typed into the page, wherever they turn up again. */
  conceal(text: string): string;
  /** Hears of the text that "Mask all typing" hides in an editor, which may change it without an event. */
  hidInEditor(text: string): void;
}

const TEXT_NODE = 3;

type Attributes = Record<string, unknown>;

/** Returns a function that masks, in place, the rrweb events of one page load, given in order. */
export function createEventRedactor(live?: LiveKnowledge): (event: eventWithTime) => void {
  const nodes = new KnownNodes();
  /** Outlives snapshots: a password stays one after "show password". */
  const secrets = new Set<number>();
  const conceal = live?.conceal ?? ((text: string) => text);
  /** These spare most pages the walks through the tree. */
  const seen = { private: false, editor: false, label: false };

  const isPrivate = (node: Known | null | undefined): boolean =>
    seen.private &&
    Boolean(closest(node, (at) => at.privateByAttribute || at.privateByClass || at.privateByStyle));
  const isFinished = (): boolean => live?.isTyping() === false;

  function learn(node: Known, attributes: Attributes): void {
    const read = (name: string): string | undefined => textOf(attributes[name]);
    if ('data-private' in attributes) node.privateByAttribute = attributes['data-private'] !== null;
    if ('class' in attributes)
      node.privateByClass = /(^|\s)rr-(mask|block)(\s|$)/.test(`${attributes.class}`);
    if ('contenteditable' in attributes) node.editable = attributes.contenteditable !== 'false';
    if (node.nodeName === 'meta' && isSecretName(read('name') ?? '')) secrets.add(node.id);
    node.type = read('type') ?? node.type;
    if (!isField(node)) node.privateByStyle ||= hidesText(read('style') ?? '');
    else if (describesSecret((name) => (name === 'type' ? node.type : read(name)))) secrets.add(node.id);
    if (node.privateByAttribute || node.privateByClass || node.privateByStyle) seen.private = true;
    if (node.editable) seen.editor = true;
  }

  function learnText(node: Known | undefined, text: string): void {
    if (node) node.nodeValue = text;
    seen.label ||= mayLabelSecret(text);
  }

  /** Gives each node of a tree with what is now known of it. */
  function learnTree(
    root: serializedNodeWithId,
    rootParent?: Known,
    rootNext?: Known,
  ): [serializedNodeWithId, Known][] {
    const place = (
      node: serializedNodeWithId,
      parent?: Known,
      next?: Known,
    ): [serializedNodeWithId, Known] => {
      const name = 'tagName' in node ? node.tagName : node.type === TEXT_NODE ? '#text' : '';
      return [node, nodes.add(node.id, name, parent, next)];
    };
    const placed = [place(root, rootParent, rootNext)];
    // The list grows as it is read, so that no depth overflows the stack.
    for (const [node, known] of placed) {
      if ('textContent' in node) learnText(known, node.textContent);
      if ('tagName' in node) learn(known, node.attributes);
      if ('childNodes' in node) for (const child of node.childNodes) placed.push(place(child, known));
    }
    return placed;
  }

  function maskValue(node: Known | undefined, value: string): string {
    if (!node || isPrivate(node)) return blankOut(value);
    if (!isField(node) || !holdsText(node.type)) return redactText(conceal(value));
    const hidden = live?.isSecretField(node.id) || secrets.has(node.id) || live?.masksTyping();
    return hidden ? '*'.repeat(value.length) : redactFieldValue(conceal(value), isFinished());
  }

  function maskText(node: Known | undefined, text: string): string {
    const parent = node?.parentNode;
    if (parent?.nodeName === 'style') return redactStyle(text);
    if (parent?.nodeName === 'textarea') return maskValue(parent, text);
    if (isPrivate(parent)) return blankOut(text);
    const editor = seen.editor ? closest(parent, (at) => at.editable) : undefined;
    if (editor && live?.isSecretField(editor.id)) return blankOut(text);
    if (editor && live?.masksTyping()) {
      live.hidInEditor(text);
      return blankOut(text);
    }
    if (editor && mayBecomeCard(text)) return redactFieldValue(conceal(text), isFinished());
    if (parent?.nodeName === 'script' && /^\s*[[{]/.test(text)) return redactJson(text);
    return seen.label && node && followsSecretName(node, text) ? blankOut(text) : redactText(conceal(text));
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

  /** Whoever masks typed words later sees each event by itself, and must leave a sheet's words alone. */
  function markCss(text: object, node: Known | undefined): void {
    if (live && node?.parentNode?.nodeName === 'style') Object.assign(text, { isCss: true });
  }

  function maskNodes(placed: [serializedNodeWithId, Known][]): void {
    for (const [node, known] of placed) {
      if ('tagName' in node) maskAttributes(known, node.attributes);
      if (!('textContent' in node)) continue;
      node.textContent = maskText(known, node.textContent);
      markCss(node, known);
    }
  }

  function maskMutation({ adds, removes, attributes, texts }: mutationData): void {
    // An element may turn private, or get its label, in the same breath as it gets its content.
    for (const change of attributes) {
      const node = nodes.get(change.id);
      if (node) learn(node, change.attributes);
    }
    for (const { id } of removes ?? []) nodes.detach(id);
    const added = adds.flatMap(({ node, parentId, nextId }) =>
      learnTree(node, nodes.get(parentId), nodes.get(nextId)),
    );
    for (const { id, value } of texts) learnText(nodes.get(id), value ?? '');
    maskNodes(added);
    for (const change of attributes) maskAttributes(nodes.get(change.id), change.attributes);
    for (const text of texts) {
      text.value &&= maskText(nodes.get(text.id), text.value);
      markCss(text, nodes.get(text.id));
    }
  }

  return (event) => {
    if (event.type === EVENT.meta) event.data.href = redactUrl(event.data.href);
    if (event.type === EVENT.fullSnapshot) {
      nodes.clear();
      maskNodes(learnTree(event.data.node));
    }
    if (event.type !== EVENT.incremental) return;
    const { data } = event;
    if (data.source === EVENT.mutation) maskMutation(data);
    if (data.source === EVENT.input) data.text = maskValue(nodes.get(data.id), data.text);
    if (data.source === EVENT.styleSheetRule)
      for (const add of data.adds ?? []) add.rule = redactStyle(add.rule);
  };
}

function closest(
  node: Known | null | undefined,
  test: (node: Known) => boolean | undefined,
): Known | undefined {
  for (let at = node; at; at = at.parentNode) if (test(at)) return at;
  return undefined;
}

/** A custom element with `type="password"` wraps a field, and may mirror its value. */
function isField({ nodeName, type }: Known): boolean {
  return nodeName === 'input' || nodeName === 'textarea' || type === 'password';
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
