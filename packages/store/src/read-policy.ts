import { existsSync } from 'node:fs';
import { messageOf } from '@peek/protocol/errors';
import { type PolicyState, policySchema } from '@peek/protocol/policy';
import { homePath } from './paths';
import { readJsonc } from './read-jsonc';

/** Read afresh for each decision, so that an edit holds at once. */
export function readPolicy(): PolicyState {
  const path = homePath('policy.json');
  try {
    return { policy: existsSync(path) ? readJsonc(path, policySchema) : policySchema.parse({}) };
  } catch (error) {
    return { fault: `${path} cannot be read: ${messageOf(error)}` };
  }
}
