import type { Failure } from '@peek/protocol/action-steps';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { isShown } from '../composed-tree';

const REFUSALS = {
  detached: ['was removed from the page', 'Find it again with get_dom_snapshot.'],
  not_visible: ['is not visible', 'Open what holds it first, or wait for it; force acts on it as it is.'],
  disabled: ['is disabled', 'Do first what enables it, such as filling in the required fields.'],
  read_only: ['is read-only', 'Use the control that sets it; fill with force sets it directly.'],
  covered: [
    'is covered by another element',
    'Close or wait out the element named in coveredBy; force acts through it.',
  ],
  out_of_reach: [
    'cannot be brought into the viewport',
    'Open what holds it first; force acts on it as it is.',
  ],
  not_editable: [
    'is not a field that takes text',
    'Target the input itself; lists take select, and boxes take check.',
  ],
  not_focusable: ['does not take the focus', 'Close the dialog that holds the focus first.'],
  no_destination: [
    'has nowhere to go: the destination is not visible',
    'Give an element that shows in to, or an offset such as "120,0".',
  ],
  not_checkable: ['is not a checkbox, radio button or switch', 'Target the box or its label, or use click.'],
} as const;

export type Refusal = keyof typeof REFUSALS;

export function refusal(code: Refusal, details: Record<string, unknown> = {}): PeekError {
  const [fault, next] = REFUSALS[code];
  return new PeekError(code, `The target ${fault}.`, next, details);
}

/** Why an element cannot be used, wherever it is on the screen. */
export function unusable(element: Element, needsEnabled: boolean): Refusal | undefined {
  if (!element.isConnected) return 'detached';
  if (!isShown(element)) return 'not_visible';
  return needsEnabled && isDisabled(element) ? 'disabled' : undefined;
}

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled') || Boolean(element.closest('button:disabled, [aria-disabled=true]'));
}

/** An error as plain data, which can leave the page. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof PeekError))
    return {
      code: 'action_failed',
      message: messageOf(error),
      next: 'Look at the page with get_dom_snapshot.',
      details: {},
    };
  return { code: error.code, message: error.message, next: error.next, details: error.details };
}
