import { fieldValue, inputType, textContent } from '@peek/analysis/dom/fields';
import type { Row } from '@peek/protocol/rows';
import type { ActionFacts } from './action-call';
import type { ActionCall } from './step';

const TYPED_INPUTS = ['text', 'search', 'email', 'url', 'tel'];
const MAX_TYPED_CHARS = 200;
const KEYBOARD_CALLS = { type: 'type', press: 'press', paste: 'pasteText', insert: 'insertText' } as const;

/**
 * The calls that repeat an edit: the first on its target, and the others on the keyboard. `fill` presses no keys and
 * replaces all, which loses key handlers, and the formatting of rich text.
 */
export function typingCalls(action: Row<'action'>, { node, reacted }: ActionFacts): ActionCall[] {
  const { value = '', keys, selection } = action;
  if (keys) {
    const calls = keys.map(([how, text]): ActionCall => [KEYBOARD_CALLS[how], text] as ActionCall);
    const [first, ...rest] = calls;
    if (!first) return [];
    if (selection) return [['selectRange', ...selection], ...calls];
    if (first[0] === 'type') return [['pressSequentially', first[1]], ...rest];
    return first[0] === 'press' ? calls : [['focus'], ...calls];
  }
  if (node && node.tag !== 'input' && node.tag !== 'textarea') {
    // Enter is a step of its own.
    const typed = insertedText(textContent(node), value)?.replace(/^\n+/, '');
    return typed ? [['pressSequentially', typed]] : [['fill', value]];
  }
  const takesKeys = node && TYPED_INPUTS.includes(inputType(node) ?? '') && value.length <= MAX_TYPED_CHARS;
  if (!takesKeys || !reacted) return [['fill', value]];
  if (value === '') return [['clear'], ['press', 'Backspace']];
  return fieldValue(node) ? [['selectText'], ['type', value]] : [['pressSequentially', value]];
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
