import { redactFieldValue } from '@peek/protocol/redact/fields';
import { MASK } from '@peek/protocol/redact/mask';
import type { Context } from '../context';
import type { Action } from './action-log';

export function holdsSecret({ secrets }: Context, text: string): boolean {
  return redactFieldValue(secrets.conceal(text), true) !== text;
}

/** What the person entered, or a mask if it is `hidden` or holds a secret. */
export function recordedValue(
  context: Context,
  value: string,
  hidden: boolean,
): Pick<Action, 'value' | 'masked'> {
  return value !== '' && (hidden || holdsSecret(context, value)) ? { value: MASK, masked: true } : { value };
}
