import { MASK } from '@peek/protocol/redact/mask';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import { describeTarget } from '../describe-target';
import { isPrivate } from '../privacy';
import { elementStates } from './element-states';
import { type Item, outlineItems } from './outline-items';
import { type LoadNumbers, refOf } from './ref-of';
import { isForeignFrame } from './rendered-tree';

export interface OutlineLine {
  depth: number;
  role: string;
  /** Its name or its text, whole. */
  text: string;
  ref?: string;
  states?: string[];
  isAnchor?: boolean;
  /** Which of the reading's `frames` belongs under this line. */
  frame?: number;
}

const CELLS = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
/** Roles that are named by what they hold, so that their text needs no lines of its own. */
const NAMED_BY_CONTENT = new Set(
  'button link heading tab option menuitem menuitemcheckbox menuitemradio checkbox radio switch tooltip clickable'.split(
    ' ',
  ),
);
/** Roles that are only worth a line for what they hold. */
const GROUPS = new Set([
  'list',
  'listitem',
  'group',
  'row',
  'region',
  'article',
  'figure',
  'form',
  'status',
  'alert',
  ...CELLS,
]);
const LABELLED =
  '[aria-label], [aria-labelledby], [title], fieldset, table, figure, img, input, select, textarea, meter, progress, output';

/** The lines of an element's outline, and the frames in it that must be read from outside. */
export function readOutline(
  root: Element,
  loads: LoadNumbers,
  anchor?: Element,
): { data: OutlineLine[]; frames: Element[] } {
  const lines: OutlineLine[] = [];
  const frames: Element[] = [];

  const write = (item: Item, depth: number): void => {
    const { element, role } = item;
    if (role === 'text' && !item.isAnchor && namesItsField(item)) return;
    const isLeaf = item.children.every(isPlain);
    const content = role === 'text' ? item.text : isLeaf ? plainText(item) : '';
    const name = role === 'text' ? '' : nameOf(item, content);
    // Text that the name does not say stays, on this line if there is no name. One character is an icon.
    const foldsText = isLeaf && (!name || content.length < 2 || name.includes(collapseSpace(content)));
    const text = collapseSpace(name || content);
    const states = role === 'text' ? [] : elementStates(element, role);
    const isIdle = GROUPS.has(role) && !name && states.length === 0 && !item.isAnchor;
    if (isIdle && isLeaf && !text) return;
    const wraps =
      isIdle && !isLeaf && (CELLS.has(role) || (role === 'listitem' && item.children.length === 1));
    if (!wraps)
      lines.push({
        depth,
        role: role === 'clickable' ? `clickable ${hintOf(element)}` : role,
        text: redactText(text),
        ref: refOf(element, loads),
        states: states.length > 0 ? states : undefined,
        isAnchor: item.isAnchor || (foldsText && holdsAnchor(item)) || undefined,
        frame: isForeignFrame(element) ? frames.push(element) - 1 : undefined,
      });
    if (foldsText) return;
    for (const child of item.children)
      if (child.isAnchor || !name || collapseSpace(child.text) !== name)
        write(child, wraps ? depth : depth + 1);
  };

  for (const item of dialogsFirst(outlineItems(root, anchor))) write(item, 0);
  return { data: lines, frames };
}

/** An open dialog is usually the last thing in a document, and the first that matters. */
function dialogsFirst(items: Item[]): Item[] {
  const dialogs: Item[] = [];
  const without = (siblings: Item[]): Item[] =>
    siblings.filter((item) => {
      if (item.role.endsWith('dialog')) return !dialogs.unshift(item);
      item.children = without(item.children);
      return true;
    });
  const rest = without(items);
  return [...dialogs, ...rest];
}

function isPlain(item: Item): boolean {
  return item.role === 'text' || (CELLS.has(item.role) && item.children.every(isPlain));
}

function plainText({ role, text, children }: Item): string {
  return role === 'text' ? text.trim() : children.map(plainText).join(role === 'row' ? ' | ' : ' ');
}

function holdsAnchor(item: Item): boolean {
  return Boolean(item.isAnchor) || item.children.some(holdsAnchor);
}

function namesItsField({ element }: Item): boolean {
  const field = element.closest('label')?.control;
  return Boolean(field?.checkVisibility() && !field.matches('[aria-label], [aria-labelledby]'));
}

/** The whole name computation is slow, so it runs only where the visible text may not be the name. */
function nameOf({ element, role }: Item, content: string): string {
  const byContent = NAMED_BY_CONTENT.has(role) && role !== 'clickable';
  const isLabelled = element.matches(LABELLED) || element.localName === 'svg';
  if (!isLabelled && (!byContent || (content.trim() && element.childElementCount === 0))) return '';
  if (isPrivate(element)) return byContent ? MASK : '';
  return describeTarget(element).name ?? element.getAttribute('placeholder') ?? '';
}

function hintOf({ localName, id, classList }: Element): string {
  const hint = id ? `#${id}` : classList[0] ? `.${classList[0]}` : '';
  return localName + clip(hint.replace(/\s/g, '_'), 30);
}
