import { messageOf } from '@peek/protocol/errors';
import type { Db } from '@peek/store/db';
import { readPolicy } from '@peek/store/read-policy';
import { prune } from '@peek/store/retention';

const PRUNE_EVERY_MS = 60 * 60 * 1000;

/** Prunes now and every hour. Call it once the host has registered, so that its open sessions count as live. */
export function keepStoreBounded(db: Db): void {
  const pruneNow = (): void => {
    try {
      const { policy } = readPolicy();
      if (policy) prune(db, policy.retention);
    } catch (error) {
      // Recording matters more, and the next round tries again. Chrome logs a host's stderr.
      console.error(`peek could not prune its store: ${messageOf(error)}`);
    }
  };
  setImmediate(pruneNow);
  setInterval(pruneNow, PRUNE_EVERY_MS).unref();
}
