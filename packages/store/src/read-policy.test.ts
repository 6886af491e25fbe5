import { writeFileSync } from 'node:fs';
import { isBlocked } from '@peek/protocol/policy';
import { expect, test } from 'vitest';
import { openDb } from './db';
import { ingest } from './ingest';
import { ensurePrivateDir, peekHomeDir } from './paths';
import { readPolicy } from './read-policy';
import { listSessions, openRecording } from './sessions';

function policyOf(text) {
  writeFileSync(`${ensurePrivateDir(peekHomeDir())}/policy.json`, text);
  return readPolicy();
}

test('no file and an empty file both give the defaults', () => {
  const defaults = {
    destructiveTerms: [],
    blockedOrigins: [],
    retention: { maxMegabytes: 2_000, maxDays: 30 },
  };
  expect(readPolicy().policy).toEqual(defaults);
  expect(policyOf('\n').policy).toEqual(defaults);
});

test('a BOM, CRLF, comments, a trailing comma and other letter case change nothing', () => {
  const clean = policyOf('{"destructiveTerms":["archive"],"retention":{"maxDays":7}}');
  expect(clean.policy.retention).toEqual({ maxMegabytes: 2_000, maxDays: 7 });
  expect(
    policyOf(
      '\ufeff{\r\n// ours\r\n"DestructiveTerms": ["archive"],\r\n\r\n"retention": {"MAXDAYS": 7},\r\n}',
    ),
  ).toEqual(clean);
});

test.each([
  ['{\n"blockedOrigins": ["a.example"\n}', /line 3/],
  ['{"blockOrigins": []}', /blockOrigins/],
  ['{"blockedOrigins": ["not a host"]}', /blockedOrigins\.0: expected an origin/],
  ['{"retention": {"maxDays": 0}}', /retention\.maxDays/],
])('a fault is named: %s', (text, cause) => {
  expect(policyOf(text)).toEqual({ fault: expect.stringMatching(cause) });
});

test.each([
  ['https://Bank.example/', 'https://bank.example', true],
  ['https://bank.example', 'https://bank.example.', true],
  ['https://bank.example', 'https://bank.example:8443', false],
  ['bank.example', 'http://bank.example:8080', true],
  ['bank.example', 'https://www.bank.example', false],
  ['*.bank.example', 'https://www.bank.example', true],
  ['*.bank.example', 'https://notbank.example', false],
  ['localhost:3000', 'http://localhost:3000', true],
  ['localhost:3000', 'http://localhost:3001', false],
])('%s against %s blocks: %s', (pattern, origin, blocked) => {
  expect(isBlocked(origin, [pattern])).toBe(blocked);
});

test("a blocked origin's recordings are closed to agents", () => {
  const db = openDb({ path: ':memory:' });
  ingest(db, {
    session: { id: 'bank', source: 'tab', origin: 'https://bank.example', profile: 'work' },
    seq: 1,
    entries: [],
  });
  policyOf('{"blockedOrigins":["bank.example"]}');
  expect(listSessions(db)).toEqual([]);
  expect(() => openRecording(db, 'bank')).toThrow(/closed/);
  for (const broken of [
    '{"blockedOrigins":["bank.example"], "retention": {"maxDays": 0}}',
    "{blockedOrigins: ['*.bank.example'",
    Buffer.from('\ufeff{"blockedOrigins":["https://bank.example"]}', 'utf16le'),
  ]) {
    expect(policyOf(broken).fault).toBeDefined();
    expect(listSessions(db)).toEqual([]);
  }
  policyOf('{}');
  expect(listSessions(db)).toHaveLength(1);
});
