import { roleOf } from '@peek/analysis/dom/accessible';
import type { Dom } from '@peek/analysis/dom/dom-at';
import { type DomNode, walk } from '@peek/analysis/dom/dom-node';
import { textExcerpt, toText } from '@peek/analysis/dom/to-text';
import { collapseSpace } from '@peek/protocol/text';
import { withoutRandomWords } from '../locators/random-words';

/** What a page says, read alike from the recording and from a run. */

/** These come and go with time or the pointer, or belong to a dev server. */
const FLEETING = /toast|snack|tooltip|spinner|progressbar|announcer|live-?region|nextjs-|devtools/i;
const ERROR_CLASS =
  /(^| )([\w-]*[-_])?(errors?|invalid-feedback|alert-danger|text-danger)([-_][\w-]*)?( |$)/i;
const GOOD_NEWS = /success|saved|done|thank|welcome|created|added|updated|sent|complete|placed|joined/i;
const ROW_ROLES = ['row', 'listitem', 'article', 'option', 'treeitem'];
const ROW_LEVELS = 5;
const MAX_ROW_CHARS = 300;

const UNSTEADY = new RegExp(
  [
    // Times and dates.
    /\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.+Z-]*|\b\d{1,2}:\d\d(:\d\d(\.\d+)?)?(\s?[ap]\.?m\b\.?)?/,
    /\b(\d+|an?|a few|less than a|about an?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?) ago\b|\b(just )?now\b/,
    /\b[\d.]+ ?ms\b/,
    // Ids, serial numbers and made-up names.
    /#\d{3,}\b|\b\d{6,}\b|\b0\.\d{8,}/,
    /\b[a-z]{3,}-[a-z]{3,}-[a-z]{3,}\b|(?<=\b(guest|user|anonymous|visitor|untitled|draft|room)[ -])[\w-]*[\d-][\w-]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** A text less what differs from one visit to the next. */
export function steady(text: string): string {
  return withoutRandomWords(text.replace(UNSTEADY, '…'));
}

export function pageLines({ root }: Dom): string[] {
  return toText(root, isFleeting).split('\n').map(collapseSpace).filter(Boolean);
}

/** What the row or card that holds an element says, without what its fields hold. */
export function rowText(node: DomNode): string | undefined {
  let row: DomNode | undefined = node;
  for (let level = 0; row && !isRow(row, node); level++)
    row = level < ROW_LEVELS ? row.parentElement : undefined;
  const around = row ?? node.closest((above) => ROW_ROLES.includes(roleOf(above) ?? ''));
  if (!around || textExcerpt(around, MAX_ROW_CHARS).length >= MAX_ROW_CHARS) return undefined;
  return collapseSpace(
    toText(around, (inner) => isFleeting(inner) || ['input', 'textarea'].includes(inner.tag)),
  );
}

/** The texts of the elements that are marked up as errors. */
export function alertTexts({ root }: Dom): string[] {
  const alerts = [...walk(root, (node) => !isAlert(node))].filter(isAlert);
  return alerts.map((node) => textExcerpt(node, MAX_ROW_CHARS)).filter(Boolean);
}

function namesOf(node: DomNode): string {
  return `${node.tag} ${node.attribute('role')} ${node.attribute('class')} ${node.attribute('id')}`;
}

function isFleeting(node: DomNode): boolean {
  // A control that has a tooltip often says so in its class.
  const isOwner = ['html', 'body', 'button', 'a', 'input'].includes(node.tag);
  return node.kind === 'element' && !isOwner && FLEETING.test(namesOf(node));
}

function isAlert(node: DomNode): boolean {
  if (node.kind !== 'element' || ['button', 'a', 'input', 'body'].includes(node.tag)) return false;
  const marked =
    node.attribute('role') === 'alert' ||
    ERROR_CLASS.test(`${node.attribute('class')} ${node.attribute('id')}`);
  return marked && !/success|announcer/i.test(namesOf(node));
}

/** Whether an alert may be a complaint. Many only confirm. */
export function mayComplain(text: string): boolean {
  return !GOOD_NEWS.test(text) || /\b(not|already|fail\w*|unable)\b|n['’]t/i.test(text);
}

/** One of several alike, which says more than the element within it. */
function isRow(row: DomNode, node: DomNode): boolean {
  if (ROW_ROLES.includes(roleOf(row) ?? '')) return true;
  const kindOf = (each: DomNode) => `${each.kind} ${each.tag} ${each.attribute('class')?.split(' ', 1)[0]}`;
  const hasLike = row.parent?.children.some((other) => other !== row && kindOf(other) === kindOf(row));
  return row !== node && !!hasLike && textExcerpt(row, MAX_ROW_CHARS) !== textExcerpt(node, MAX_ROW_CHARS);
}
