import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homePath, peekHomeDir } from '@peek/store/paths';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { appendAudit } from './append';
import { auditLogPath } from './chain';
import { readAudit, verifyAudit } from './read';

const record = (reason) => ({
  event: 'action',
  client: 'agent',
  reason,
  sessionId: 'tab',
  origin: 'http://localhost',
  action: 'click',
  target: 'button "Save"',
  decision: 'allowed',
  basis: 'level 4',
  outcome: 'started',
});

const reasons = ['first', 'two\nlines', '"quoted" \u2028 é', 'last'];

beforeEach(() => {
  rmSync(peekHomeDir(), { recursive: true, force: true });
  for (const reason of reasons) appendAudit(record(reason));
});

test('entries read back as written, from a file that only its owner can open', () => {
  expect(readAudit().map(({ seq, reason }) => [seq, reason])).toEqual(
    reasons.map((reason, at) => [at + 1, reason]),
  );
  expect(verifyAudit()).toEqual({ ok: true, entries: 4 });
  if (process.platform !== 'win32') expect(statSync(auditLogPath()).mode & 0o777).toBe(0o600);
});

test('changing, removing, repeating or moving any entry is found', () => {
  const lines = readFileSync(auditLogPath(), 'utf8').trimEnd().split('\n');
  const edits = [
    (at) => lines.with(at, lines[at].replace('allowed', 'denied')),
    (at) => lines.toSpliced(at, 1),
    (at) => lines.toSpliced(at, 0, lines[at]),
    (at) => lines.with(at, lines.at(at - 1)).with(at - 1, lines[at]),
    (at) => lines.slice(0, at),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...edits), fc.nat(lines.length - 1), (edit, at) => {
      writeFileSync(auditLogPath(), `${edit(at).join('\n')}\n`);
      expect(verifyAudit().ok).toBe(false);
    }),
  );
});

test('a cut end still shows after more is appended', () => {
  writeFileSync(auditLogPath(), `${readFileSync(auditLogPath(), 'utf8').split('\n')[0]}\n`);
  appendAudit(record('later'));
  expect(verifyAudit()).toMatchObject({ ok: false, entries: 1, line: 2 });
});

test('a log that was copied without its head, and saved with a BOM and CRLF, verifies and goes on', () => {
  rmSync(homePath('audit.head'));
  writeFileSync(auditLogPath(), `\ufeff${readFileSync(auditLogPath(), 'utf8').replaceAll('\n', '\r\n')}\r\n`);
  appendAudit(record('later'));
  expect(verifyAudit()).toEqual({ ok: true, entries: 5 });
});

test('a log that cannot be written is an error', () => {
  rmSync(auditLogPath());
  mkdirSync(auditLogPath());
  expect(() => appendAudit(record('lost'))).toThrow(/audit\.log cannot be written/);
});
