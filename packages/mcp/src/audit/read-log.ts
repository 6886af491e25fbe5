import { reportPicture } from '@peek/headless/pictures/report-picture';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import type { Services } from '../services';

export type Log = ReturnType<typeof readLog>;

/** The calls of one headless session, or of all that this server remembers, in order of time. */
export function readLog({ headless }: Services, only: string | undefined) {
  const ids = only === undefined ? headless.loggedIds() : [only];
  const calls = ids
    .flatMap((sessionId) => {
      const log = headless.logOf(sessionId);
      if (log) return log.read().map((call) => ({ ...call, sessionId }));
      throw new PeekError(
        'unknown_session',
        `There is no log of a headless session "${sessionId}".`,
        "Use an id that open_session gave. `peek audit log` has the actions in the user's tabs.",
      );
    })
    .sort((a, b) => a.ts - b.ts);
  const failed = calls.filter(({ outcome }) => outcome !== 'ok').length;
  return {
    summary: `${plural(calls.length, 'call')} in ${plural(ids.length, 'headless session')}; ${failed} failed.`,
    calls,
    /** What the sessions that still run show now. */
    async screenshots(): Promise<{ sessionId: string; data?: Buffer }[]> {
      const running = ids.flatMap((id) => headless.sessionOf(id) ?? []);
      return Promise.all(
        running.map(async ({ id, page }) => ({ sessionId: id, data: await reportPicture(page) })),
      );
    },
  };
}
