import type { SessionInfo } from '@peek/protocol/rows';
import type { Db } from '@peek/store/db';
import { runningHosts } from '@peek/store/hosts';
import type { Gap } from '@peek/store/recording';
import { askExtension } from './ask-extension';

/** The stretch up to now of which a session may lack events; undefined when it is up to date. */
export type Lag = (session: SessionInfo) => Gap | undefined;

/** Has one live tab, or every one, store what it has recorded so far. A browser that is down fails no read. */
export async function flushTabs(db: Db, only?: SessionInfo, signal?: AbortSignal): Promise<Lag> {
  const hosts = runningHosts(db).filter(({ profile }) => !only || profile === only.profile);
  const flushedProfiles = new Set<string>();
  const busySessions = new Set<string>();
  const pauses = new Map<string, { since: number; frame?: boolean }>();
  await Promise.all(
    hosts.map(async ({ profile, socket }) => {
      try {
        const { unanswered, paused } = await askExtension(
          socket,
          'flush',
          { sessionId: only?.id },
          { signal },
        );
        for (const id of unanswered) busySessions.add(id);
        for (const pause of paused) pauses.set(pause.id, pause);
        flushedProfiles.add(profile);
      } catch {
        // Its sessions get a gap, as do those of a host that starts only now.
      }
    }),
  );
  return ({ id, profile, live, cutOff, lastAt }) => {
    const gap = (reason: string, ts = lastAt): Gap => ({ ts, to: Date.now(), missing: 'all', reason });
    if (cutOff) return gap("peek's host is not running, so later events may be waiting in the browser");
    if (!live) return undefined;
    const pause = pauses.get(id);
    if (pause && !pause.frame) return gap('the user has paused recording', pause.since);
    if (profile !== null && !flushedProfiles.has(profile))
      return gap('the browser did not answer, so the latest events are not here yet');
    if (busySessions.has(id)) return gap('the page is busy or paused, so its latest events are not here yet');
    return pause && gap("the user has paused recording of a frame's site", pause.since);
  };
}
