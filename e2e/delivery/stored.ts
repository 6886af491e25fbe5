import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { runningHosts } from '@peek/store/hosts';
import { listSessions, openRecording } from '@peek/store/sessions';

/** Looks into a home's database as it is, with no flush. */
export function readStore(home, read) {
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  try {
    return read(db);
  } finally {
    db.close();
  }
}

export const hostsOf = (home) => readStore(home, runningHosts);

export const sessionsOf = (home, origin) =>
  readStore(home, (db) => listSessions(db, { origin, asOwner: true }));

export const readSession = (home, id, read) =>
  readStore(home, (db) => read(openRecording(db, id, { asOwner: true })));

export const loggedIn = (home, id) =>
  readSession(home, id, (recording) => recording.rows('console').map(({ message }) => message));

export const actionsIn = (home, id) =>
  readSession(home, id, (recording) =>
    recording.rows('action').map(({ type, target }) => `${type} ${target?.name}`),
  );
