import type { SessionInfo } from '@peek/protocol/rows';
import type { Db } from '@peek/store/db';
import { runningHosts } from '@peek/store/hosts';
import { askExtension } from './ask-extension';

/** Why a session's latest events may not be stored yet; undefined when they are. */
export type Lag = (session: SessionInfo) => string | undefined;

/** Has one live tab, or every one, store what it has recorded so far. A browser that is down fails no read. */
export async function flushTabs(db: Db, only?: SessionInfo, signal?: AbortSignal): Promise<Lag> {
  const hosts = runningHosts(db).filter(({ profile }) => !only || profile === only.profile);
  const silentProfiles = new Set<string | null>();
  const busySessions = new Set<string>();
  await Promise.all(
    hosts.map(async ({ profile, socket }) => {
      try {
        const { unanswered } = await askExtension(socket, 'flush', { sessionId: only?.id }, { signal });
        for (const id of unanswered) busySessions.add(id);
      } catch {
        silentProfiles.add(profile);
      }
    }),
  );
  return ({ id, profile, live }) => {
    if (!live) return undefined;
    if (silentProfiles.has(profile))
      return 'the browser did not answer, so the latest events are not here yet';
    if (busySessions.has(id)) return 'the page is busy or paused, so its latest events are not here yet';
    return undefined;
  };
}
