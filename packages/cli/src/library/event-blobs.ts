import { pageEvents } from '@peek/analysis/export/page-events';
import type { TimeWindow } from '@peek/protocol/rows';
import { type Db, openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import type { eventWithTime } from '@rrweb/types';

export interface EventOptions extends TimeWindow {
  /** Defaults to the database under `PEEK_HOME`. */
  db?: Db;
}

/** The rrweb events of a session's top documents, oldest first. `sessionId` may be a unique prefix, or `latest`. */
export function loadSessionEvents(sessionId: string, { db, from, to }: EventOptions = {}): eventWithTime[] {
  const store = db ?? openDb({ readonly: true });
  try {
    const recording = openRecording(store, sessionId);
    return recording.consistently(() => [...pageEvents(recording, { from, to })]);
  } finally {
    if (!db) store.close();
  }
}
