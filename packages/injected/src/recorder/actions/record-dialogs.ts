import { labelsSecret, redactFieldValue } from '@peek/protocol/redact/fields';
import { MASK } from '@peek/protocol/redact/mask';
import type { Context } from '../context';
import { quietly } from '../scope';
import type { Action, ActionLog } from './action-log';

/** Records how `confirm()` and `prompt()` were answered. */
export function recordDialogs(context: Context, log: ActionLog): void {
  function actionOf(answer: unknown, question: unknown): Action {
    if (typeof answer !== 'string') return { type: answer ? 'accept-dialog' : 'dismiss-dialog' };
    const secret =
      (typeof question === 'string' && labelsSecret(question)) ||
      redactFieldValue(context.secrets.conceal(answer), true) !== answer;
    const masked = secret || context.maskTyping;
    if (masked) context.secrets.remember(document, answer, { secret, done: true });
    return { type: 'accept-dialog', ...(masked ? { value: MASK, masked } : { value: answer }) };
  }

  context.when('view', (view) => {
    for (const key of ['confirm', 'prompt'] as const)
      context.scope.hook(view, key, (proceed, [question]) => {
        const answer = proceed();
        quietly(() => log.add(actionOf(answer, question)));
        return answer;
      });
  });
}
