import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { redactBody } from '@peek/protocol/redact/body';
import { redactText } from '@peek/protocol/redact/text';
import { clip } from '@peek/protocol/text';
import type { Turn } from './turn';

const MAX_RESULT_CHARS = 100_000;

/** Runs an expression, a function (given the target), or a function's body. */
export async function evaluate({ frame, target, session }: Turn, { value = '' }: Action): Promise<Outcome> {
  try {
    const code = await frame.evaluateHandle(value).catch((error: unknown) => {
      // Nothing has run when the code did not parse.
      if (!/SyntaxError: (Illegal return|await is only valid)/.test(messageOf(error))) throw error;
      return frame.evaluateHandle(
        /\breturn\b/.test(value) ? `async () => {${value}\n}` : `async () => (${value}\n)`,
      );
    });
    const result: unknown = await code.evaluate(
      (found, element) => (typeof found === 'function' ? found(element) : found),
      target?.element,
    );
    return { confirmed: true, facts: { value: shown(result) } };
  } catch (error) {
    session.assertRunning();
    const cause = messageOf(error).replace(/^\w+\.\w+: |\n.*/gs, '');
    if (cause.startsWith('Execution context was destroyed'))
      return { doubt: 'The page navigated before the code returned.' };
    throw new PeekError(
      'script_error',
      `The code failed: ${clip(redactText(cause), 300)}`,
      'Correct it; it must give a value that JSON can hold.',
    );
  }
}

function shown(result: unknown): unknown {
  if (typeof result === 'string')
    return clip(redactBody(result.slice(0, 2 * MAX_RESULT_CHARS)), MAX_RESULT_CHARS);
  const json = JSON.stringify({ result }, (_key, value) =>
    typeof value === 'bigint' ? String(value) : value,
  );
  const masked = redactBody(json.slice(0, 2 * MAX_RESULT_CHARS), 'application/json');
  return json.length > MAX_RESULT_CHARS
    ? clip(masked.replace('{"result":', ''), MAX_RESULT_CHARS)
    : JSON.parse(masked).result;
}
