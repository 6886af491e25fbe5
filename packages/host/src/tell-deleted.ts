import type { SessionInfo } from '@peek/protocol/rows';
import type { Db } from '@peek/store/db';
import { runningHosts } from '@peek/store/hosts';
import { askExtension } from './ask-extension';

/** Tells the open tabs of deleted sessions. One that does not hear it learns it from its next batch. */
export async function tellDeleted(db: Db, sessions: SessionInfo[]): Promise<void> {
  await Promise.allSettled(
    runningHosts(db).map(({ profile, socket }) => {
      const sessionIds = sessions.filter((each) => each.live && each.profile === profile).map(({ id }) => id);
      return sessionIds.length > 0 ? askExtension(socket, 'deleted', { sessionIds }) : undefined;
    }),
  );
}
