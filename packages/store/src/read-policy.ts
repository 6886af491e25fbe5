import { existsSync, readFileSync } from 'node:fs';
import { messageOf } from '@peek/protocol/errors';
import { type PolicyState, policySchema } from '@peek/protocol/policy';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { homePath } from './paths';

/** Read afresh for each decision, so that an edit holds at once. */
export function readPolicy(): PolicyState {
  const path = homePath('policy.json');
  const faulty = (reason: string): PolicyState => ({ fault: `${path} cannot be read: ${reason}` });
  try {
    const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [error] = errors;
    if (error)
      return faulty(
        `${printParseErrorCode(error.error)} on line ${text.slice(0, error.offset).split('\n').length}; it must be JSON in UTF-8`,
      );
    const { data: policy, error: invalid } = policySchema.safeParse(value ?? {});
    if (policy) return { policy };
    return faulty(
      invalid.issues
        .map(({ path: at, message }) => [at.join('.'), message].filter(Boolean).join(': '))
        .join('; '),
    );
  } catch (error) {
    return faulty(messageOf(error));
  }
}
