import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@peek/protocol/errors';
import { type PolicyState, policySchema } from '@peek/protocol/policy';
import { peekHomeDir } from './paths';
import { readJsonc } from './read-jsonc';

/** Read afresh for each decision, so that an edit holds at once. */
export function readPolicy(): PolicyState {
  // It only tightens, so it holds in a sealed home too.
  const path = join(peekHomeDir(), 'policy.json');
  try {
    return { policy: existsSync(path) ? readJsonc(path, policySchema) : policySchema.parse({}) };
  } catch (error) {
    return { fault: `${path} cannot be read: ${messageOf(error)}` };
  }
}
