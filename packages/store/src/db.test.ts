import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDb } from './db';
import { setOffOrigins } from './hosts';
import { ingest } from './ingest';
import { ensurePrivateDir, homePath } from './paths';
import { deleteSessions, listSessions, openRecording } from './sessions';

const origin = 'https://shop.example';
const note = (db, id, text, profile = 'work') =>
  ingest(db, {
    session: { id, source: 'tab', origin, profile },
    seq: 1,
    entries: [{ kind: 'marker', ts: 1, note: text }],
  });

test('a reader creates nothing', () => {
  const path = homePath('absent', 'sessions.db');
  expect(listSessions(openDb({ path, readonly: true }))).toEqual([]);
  expect(existsSync(homePath('absent'))).toBe(false);
});

test('a database from a newer peek is refused and left as it was', () => {
  const path = homePath('newer', 'sessions.db');
  const db = openDb({ path });
  db.pragma('user_version = 999');
  db.close();
  const before = readFileSync(path);
  for (const readonly of [false, true]) expect(() => openDb({ path, readonly })).toThrow(/newer peek/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a file that is no database is named', () => {
  const path = `${ensurePrivateDir(homePath('foreign'))}/sessions.db`;
  writeFileSync(path, 'Dear diary, '.repeat(100));
  expect(() => openDb({ path })).toThrow(/sessions\.db cannot be opened: file is not a database/);
});

test("files are the owner's alone, and a deleted session leaves none of its text", () => {
  const db = openDb({ path: homePath('private', 'sessions.db') });
  note(db, 'gone', 'aardvark '.repeat(10_000));
  note(db, 'kept', 'zebra');
  deleteSessions(db, ['gone']);
  const files = readdirSync(homePath('private')).map((name) => homePath('private', name));
  const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
  expect([bytes.includes('aardvark'), bytes.includes('zebra')]).toEqual([false, true]);
  if (process.platform !== 'win32')
    for (const file of [homePath('private'), ...files]) expect(statSync(file).mode & 0o077).toBe(0);
  db.close();
});

test("an origin that is off closes that profile's recordings to agents, but not to their owner", () => {
  const db = openDb({ path: ':memory:' });
  note(db, 'open', 'a', 'home');
  note(db, 'closed', 'b', 'work');
  setOffOrigins(db, 'work', [origin]);
  expect(listSessions(db).map(({ id }) => id)).toEqual(['open']);
  expect(openRecording(db).info.id).toBe('open');
  expect(() => openRecording(db, 'clo')).toThrow(/turned this site off/);
  expect(openRecording(db, 'clo', { asOwner: true }).info.id).toBe('closed');
});
