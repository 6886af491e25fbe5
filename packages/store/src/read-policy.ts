import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@peek/protocol/errors';
import { type PolicyState, policySchema } from '@peek/protocol/policy';
import { peekHomeDir } from './paths';
import { readJsonc } from './read-jsonc';

/** Read afresh for each decision, so that an edit holds at once. */
export function readPolicy(): PolicyState {
  const path = policyPath();
  try {
    return { policy: existsSync(path) ? readJsonc(path, policySchema) : policySchema.parse({}) };
  } catch (error) {
    return { fault: `${path} cannot be read: ${messageOf(error)}` };
  }
}

/** A slip elsewhere in the file must lift no block, so in a file with a fault every word counts as one. */
export function readBlockedOrigins(): string[] {
  const { policy } = readPolicy();
  if (policy) return policy.blockedOrigins;
  try {
    // Without its zero bytes, a file saved as UTF-16 gives its hosts too.
    const text = readFileSync(policyPath(), 'utf8').replaceAll('\0', '');
    return text.split(/["'“”‘’\s,]+/);
  } catch {
    return [];
  }
}

/** It only tightens, so it holds in a sealed home too. */
function policyPath(): string {
  return join(peekHomeDir(), 'policy.json');
}
