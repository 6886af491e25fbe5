import { watchFile } from 'node:fs';
import { homePath } from '@peek/store/paths';
import { readPolicy } from '@peek/store/read-policy';

const POLL_MS = 500;

/** Tells of the origins that `policy.json` blocks, now and after each edit. A broken file lifts no block. */
export function watchBlockedOrigins(tell: (patterns: string[]) => void): void {
  const read = (): void => {
    const { policy } = readPolicy();
    if (policy) tell(policy.blockedOrigins);
  };
  read();
  watchFile(homePath('policy.json'), { interval: POLL_MS, persistent: false }, read);
}
