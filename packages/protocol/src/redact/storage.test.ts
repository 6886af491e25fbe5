import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactState, redactStored } from './storage';

const token = fc.stringMatching(/^[a-f][0-9][a-f0-9]{30}$/);
const SHAPES = [
  (secret) => ['t', secret],
  (secret) => ['app:sid', secret.slice(0, 14)],
  (secret) => ['session', JSON.stringify({ id: secret })],
  (secret) => ['entries', JSON.stringify([['accessToken', secret]])],
  (secret) => ['record', JSON.stringify({ id: 'refreshToken', data: secret })],
  (secret) => ['persist:auth', JSON.stringify({ access: JSON.stringify(secret) })],
  (secret) => ['account', JSON.stringify({ name: 'Ann', tokens: { access: secret } })],
];

test('a token is masked in each way that apps store it', () => {
  fc.assert(
    fc.property(token, fc.constantFrom(...SHAPES), (secret, shape) => {
      const [name, value] = shape(secret);
      const state = { localStorage: [{ name, value }] };
      expect(JSON.stringify(redactState(state))).not.toContain(secret.slice(0, 14));
    }),
  );
});

test('JSON stays JSON, and masking twice changes nothing more', () => {
  fc.assert(
    fc.property(fc.string(), fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), token)), (name, value) => {
      const once = redactStored(name, JSON.stringify(value));
      expect(JSON.parse(redactStored(name, once))).toEqual(JSON.parse(once));
    }),
  );
});

test.for([
  ['authTab', 'signup-tab'],
  ['auth.redirect', '/orders/12345678'],
  ['pomodoro-session', 'focus-25'],
  ['build', '3f786850e387550fdab836ed7e6dc881de23001b'],
  ['board', '{"id":"8f14e45f-ceea-467f-a0e6-1d2f7c8b9a10","cards":[["title","Plan 2026-12-31"]]}'],
])('%s is kept', ([name, value]) => {
  expect(redactStored(name, value)).toBe(value);
});
