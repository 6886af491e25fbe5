import { clip, collapseSpace } from '@peek/protocol/text';
import type { eventWithTime, inputData, mutationData } from '@rrweb/types';
import { describeNode } from '../dom/describe-node';
import type { DomNode } from '../dom/dom-node';
import { fieldValue, isToggle } from '../dom/fields';
import type { LoadDom } from '../dom/load-dom';
import { editOf, NODE, SOURCE } from '../dom/rrweb-codes';
import { textExcerpt } from '../dom/to-text';
import type { ElementName } from '../name-element';
import type { Focus } from './focus';

const MAX_TEXT_CHARS = 160;

export interface Change {
  ts: number;
  type: 'added' | 'removed' | 'moved' | 'text' | 'attribute' | 'value';
  element: ElementName;
  /** What an added or removed element held. */
  text?: string;
  attribute?: string;
  /** `null` stands for an attribute that is absent. */
  before?: string | null;
  after?: string | null;
}

/** Applies an event, and says what it did to the elements in focus. */
export function changesOf(dom: LoadDom, event: eventWithTime, focus: Focus): Change[] {
  const edit = editOf(event);
  if (!edit) {
    dom.apply(event);
    return [];
  }
  const ts = event.timestamp;
  const mutation = edit.source === SOURCE.mutation ? edit : undefined;
  const presence = (type: Change['type'], node: DomNode): Change => {
    const element = describeNode(node);
    return { ts, type, element, text: textExcerpt(node, MAX_TEXT_CHARS) || undefined };
  };
  const inFocus = (id: number): DomNode[] => {
    const node = dom.node(id);
    if (!node || node.kind === 'text' || node.kind === 'comment') return [];
    return node.kind === 'element' && focus.covers(node) ? [node] : focus.within(node);
  };

  const added = new Set(mutation?.adds.map(({ node }) => node.id));
  const moved = new Set([...added].filter((id) => dom.node(id)));
  const removed = (mutation?.removes ?? [])
    .flatMap(({ id }) => inFocus(id))
    .map((node) => ({ id: node.id, change: presence('removed', node) }));
  const readings = readingsOf(dom, edit).map((reading) => {
    const node = dom.node(reading.id);
    return { ...reading, before: node && reading.read(node), covered: node && focus.covers(node) };
  });

  dom.apply(event);

  const changes = removed.filter(({ id }) => !dom.node(id)).map(({ change }) => change);
  for (const { node, parentId } of mutation?.adds ?? []) {
    // What is added inside a new element is part of it.
    if (added.has(parentId) && (!moved.has(parentId) || moved.has(node.id))) continue;
    for (const each of inFocus(node.id)) changes.push(presence(moved.has(each.id) ? 'moved' : 'added', each));
  }
  for (const { id, type, attribute, read, before, covered } of readings) {
    const node = dom.node(id);
    if (node && attribute && attribute !== 'style') focus.notice?.(node);
    if (!node || before === undefined || !(covered || focus.covers(node))) continue;
    const after = read(node);
    if (after !== before)
      changes.push({ ts, type, element: describeNode(node), attribute, ...differing(before, after) });
  }
  return changes;
}

interface Reading {
  id: number;
  type: 'text' | 'attribute' | 'value';
  attribute?: string;
  read(node: DomNode): string | null;
}

/** What to compare before and after an edit. */
function readingsOf(dom: LoadDom, edit: mutationData | inputData): Reading[] {
  if (edit.source === SOURCE.input) return [{ id: edit.id, type: 'value', read: heldBy }];
  const textHolder = (id: number) =>
    dom.node(id)?.kind === 'text' ? dom.node(id)?.parentElement?.id : undefined;
  const holders = new Set([
    ...edit.texts.map(({ id }) => textHolder(id)),
    ...edit.removes.map(({ id }) => textHolder(id)),
    ...edit.adds.map(({ node, parentId }) =>
      node.type === NODE.text && dom.node(parentId) ? parentId : undefined,
    ),
  ]);
  return [
    ...[...holders].flatMap((id): Reading[] =>
      id === undefined ? [] : [{ id, type: 'text', read: ownText }],
    ),
    ...edit.attributes.flatMap(({ id, attributes }) =>
      Object.keys(attributes ?? {})
        .filter((name) => !/^(rr_|_cssText)/.test(name))
        .map(
          (name): Reading =>
            name === 'value' && ['input', 'textarea'].includes(dom.node(id)?.tag ?? '')
              ? { id, type: 'value', read: heldBy }
              : { id, type: 'attribute', attribute: name, read: (node) => node.attribute(name) ?? null },
        ),
    ),
  ];
}

function heldBy(field: DomNode): string {
  if (isToggle(field)) return field.attribute('checked') === undefined ? 'unchecked' : 'checked';
  return fieldValue(field);
}

/** The text around an element's own text nodes. Space between its child elements is none. */
function ownText(node: DomNode): string {
  const own = node.inner?.kind === 'shadow-root' ? [...node.inner.children, ...node.children] : node.children;
  if (!own.some(({ kind, text }) => kind === 'text' && text.trim())) return '';
  return collapseSpace(
    own
      .map((child) =>
        child.kind === 'text'
          ? child.text
          : child.kind === 'element'
            ? textExcerpt(child, MAX_TEXT_CHARS)
            : '',
      )
      .join(''),
  );
}

/** Long values are cut to the part where they first differ. */
function differing(before: string | null, after: string | null): Pick<Change, 'before' | 'after'> {
  let same = 0;
  while (before && after && same < before.length && before[same] === after[same]) same++;
  const start =
    Math.max(before?.length ?? 0, after?.length ?? 0) > MAX_TEXT_CHARS
      ? Math.max(0, same - MAX_TEXT_CHARS / 2)
      : 0;
  const cut = (text: string | null) =>
    text && clip(start > 0 ? `…${text.slice(start)}` : text, MAX_TEXT_CHARS);
  return { before: cut(before), after: cut(after) };
}
