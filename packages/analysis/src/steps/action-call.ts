import type { Row } from '@peek/protocol/rows';
import type { DomNode } from '../dom/dom-node';
import { fieldValue, inputType, textContent } from '../dom/fields';
import type { ActionCall, Locator, Secret } from './plan';

const TYPED_INPUTS = ['text', 'search', 'email', 'url', 'tel'];
const MAX_TYPED_CHARS = 200;

export interface ActionFacts {
  /** The target just before the action, where the recorded DOM has it. */
  node?: DomNode;
  drop?: Locator;
  secret?: Secret;
  /** The page changed, sent something or threw before the next step. */
  reacted: boolean;
  /** The target may be gone, or back in its old state, by the time that Playwright looks at it again. */
  unsettled: boolean;
}

/** The Playwright calls that repeat a recorded action. There are none for one that makes no difference. */
export function actionCalls(action: Row<'action'>, facts: ActionFacts): ActionCall[] {
  const { type, value = '', button, modifiers } = action;
  switch (type) {
    case 'click':
    case 'dblclick':
      return [[type, button || modifiers?.length ? { button, modifiers } : undefined]];
    case 'check':
    case 'uncheck':
      return [[facts.unsettled ? 'click' : type]];
    case 'hover':
      return [['hover']];
    case 'press':
      return [['press', value]];
    case 'select':
      if (facts.secret || facts.node?.attribute('multiple') === undefined)
        return [['selectOption', facts.secret ?? value]];
      return [['selectOption', value ? value.split('\n') : []]];
    case 'fill':
      return facts.secret ? [['fill', facts.secret]] : typing(value, facts);
    case 'drag':
      return facts.drop ? [['dragTo', facts.drop]] : [];
    case 'upload': {
      const file = (name: string) => ({
        name,
        mimeType: 'application/octet-stream',
        buffer: Buffer.from(''),
      });
      return [['setInputFiles', value.split('\n').filter(Boolean).map(file)]];
    }
    case 'scroll': {
      // Playwright scrolls to each target by itself.
      const [x = 0, y = 0] = value.split(',').map((offset) => Math.round(Number(offset)) || 0);
      return facts.reacted ? [['scrollTo', x, y]] : [];
    }
    case 'submit':
    case 'accept-dialog':
    case 'dismiss-dialog':
      return [];
  }
}

/** `fill` presses no keys and replaces all, which loses key handlers, and the formatting of rich text. */
function typing(value: string, { node, reacted }: ActionFacts): ActionCall[] {
  if (node && node.tag !== 'input' && node.tag !== 'textarea') {
    // Enter is a step of its own.
    const typed = insertedText(textContent(node), value)?.replace(/^\n+/, '');
    return typed ? [['pressSequentially', typed]] : [['fill', value]];
  }
  const takesKeys = node && TYPED_INPUTS.includes(inputType(node) ?? '') && value.length <= MAX_TYPED_CHARS;
  if (!takesKeys || !reacted) return [['fill', value]];
  if (value === '') return [['clear'], ['press', 'Backspace']];
  return [...(fieldValue(node) ? [['clear'] satisfies ActionCall] : []), ['pressSequentially', value]];
}

/** What was added in one place, if nothing was taken away. Blocks give `after` line breaks that `before` lacks. */
function insertedText(before: string, after: string): string | undefined {
  const plain = (text: string) => text.replace(/[\u200b\ufeff]/g, '').replaceAll('\u00a0', ' ');
  const old = plain(before).replaceAll('\n', '');
  const now = plain(after).replace(/\n+$/, '');
  let [start, kept, end, left] = [0, 0, now.length, old.length];
  for (; kept < left && start < end && (now[start] === old[kept] || now[start] === '\n'); start++)
    if (now[start] !== '\n') kept++;
  for (; kept < left && start < end && (now[end - 1] === old[left - 1] || now[end - 1] === '\n'); end--)
    if (now[end - 1] !== '\n') left--;
  return kept === left ? now.slice(start, end) : undefined;
}
