import type { Action } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import type { Acting } from './acting';
import { click } from './click';
import { controlOf } from './control-of';
import { until } from './pause';
import { isDisabled, refusal } from './refusal';

const BOXES = 'input[type=checkbox], input[type=radio], [aria-checked], [aria-pressed]';

export async function* check(
  target: Element,
  { type, force, timeoutMs }: Pick<Action, 'type' | 'force' | 'timeoutMs'>,
): Acting {
  const box = controlOf(target, BOXES) ?? target.closest(BOXES);
  if (!box) throw refusal('not_checkable');
  const wanted = type === 'check';
  if (isChecked(box) === wanted) return { confirmed: true, facts: { note: `It was already ${type}ed.` } };
  if (isDisabled(box)) throw refusal('disabled');
  yield* click(box, { force, timeoutMs });
  // A list that draws itself anew replaces the box, whose own state then says nothing.
  if (await until(() => !box.isConnected || isChecked(box) === wanted, timeoutMs))
    return { changed: true, confirmed: isChecked(box) === wanted };
  throw new PeekError(
    'no_effect',
    `The target was clicked, but did not become ${type}ed.`,
    'A radio button is unchecked by checking another. Otherwise the page undid the change: see observed.',
  );
}

function isChecked(box: Element): boolean {
  if (box.matches('input')) return (box as HTMLInputElement).checked;
  return box.matches('[aria-checked=true], [aria-pressed=true]');
}
