import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultKey } from './fault-key';
import { matchFindings } from './match-findings';

const known = {
  page: '/',
  check: 'image-alt',
  severity: 'warning',
  message: '',
  selector: 'img.a',
  fingerprint: 'a',
};

test('findings are never new against themselves, in any order', () => {
  const finding = fc.record({
    page: fc.constantFrom('/', '/a'),
    check: fc.constantFrom('x', 'y'),
    severity: fc.constantFrom('error', 'warning'),
    fingerprint: fc.constantFrom('a', 'b'),
    selector: fc.constantFrom(undefined, 'p', '#q'),
    count: fc.constantFrom(undefined, 2, 3),
  });
  fc.assert(
    fc.property(fc.array(finding), (findings) => {
      expect(matchFindings(findings, findings.toReversed())).toEqual({ added: [], gone: [] });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['one more element', { count: 2 }, 1],
  ['a worse severity', { severity: 'error' }, 1],
  ['another page', { page: '/a' }, 1],
  ['another element', { selector: 'img.b', fingerprint: 'b' }, 1],
  ['a milder severity', { severity: 'info' }, 0],
  ['a new place', { selector: 'figure > img.a:nth-of-type(2)', fingerprint: 'b' }, 0],
])('%s', (_name, change, added) => {
  expect(matchFindings([{ ...known, ...change }], [known]).added).toHaveLength(added);
});

test('a key outlasts origins, measurements, hashes and the order of classes', () => {
  const same = (a, b) => faultKey(a) === faultKey(b);
  expect(
    same('x error GET http://localhost:1/a-4f9c.js?t=1', 'x error GET https://pr.example/a-77ab.js'),
  ).toBe(true);
  expect(same('x warning p[a b] 1 character', 'x error p[b a] 12 characters')).toBe(true);
  expect(same('x error GET http://localhost/a.js', 'x error GET http://localhost/b.js')).toBe(false);
  expect(same('x error main>h2', 'x error main>h3')).toBe(false);
});
