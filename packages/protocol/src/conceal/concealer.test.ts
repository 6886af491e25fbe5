import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Concealer } from './concealer';
import { KnownSecrets, withSecret } from './known-secrets';

const knowing = (...secrets) => new Concealer(new KnownSecrets(secrets));

const ESCAPES = [
  (text) => text,
  encodeURIComponent,
  (text) => encodeURIComponent(encodeURIComponent(text)),
  (text) => new URLSearchParams({ v: text }).toString().slice(2),
  (text) => JSON.stringify(text),
  (text) => JSON.stringify(JSON.stringify(text)),
  (text) => text.replace(/[^\w]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
];

test('a typed secret is gone however it is escaped, and the text around it stays', () => {
  const secret = fc.tuple(fc.string(), fc.string({ unit: 'grapheme' })).map(([a, b]) => `${a}Qz7Qz7${b}x`);
  fc.assert(
    fc.property(secret, fc.constantFrom(...ESCAPES), (typed, spell) => {
      const concealed = knowing(typed).text(`before ${spell(typed)} after`);
      expect(concealed).not.toContain('Qz7');
      expect(concealed).toMatch(/^before .* after$/s);
    }),
    { seed: 20_241, numRuns: 300 },
  );
});

test.each([
  ['  sunshine\n', '  ********\n'],
  ["{'p': 'sunshine'}", "{'p': '********'}"],
  ['u=ann p=sunshine failed', 'u=ann p=******** failed'],
  ['<td>sunshine</td>', '<td>********</td>'],
  ['Enjoy the sunshine today', 'Enjoy the sunshine today'],
  ['/sunshine/index', '/sunshine/index'],
])('a short plain one is masked only as a whole value: %j', (text, expected) =>
  expect(knowing('sunshine').text(text)).toBe(expected),
);

test('JSON stays JSON, and a URL keeps its origin', () => {
  const concealer = knowing('sunshine', '482913', 'localhost:3000');
  expect(concealer.body('{"sunshine":1,"p":"sunshine","c":482913,"n":14829137}')).toBe(
    '{"sunshine":1,"p":"[redacted]","c":"[redacted]","n":14829137}',
  );
  expect(concealer.url('http://localhost:3000/sunshine/482913?p=sunshine&q=1')).toBe(
    'http://localhost:3000/sunshine/[redacted]?p=[redacted]&q=1',
  );
});

test.each(['', 'ann:', 'anna:'])('a secret in base64 after %j is masked', (before) => {
  const concealed = knowing('Tr0ub4dor&3').text(btoa(`${before}Tr0ub4dor&3`));
  expect(concealed).toMatch(/^\w{0,7}\*{13,}\w?=*$/);
});

test('the start of a secret that was cut is masked too', () => {
  expect(knowing('Tr0ub4dor&3-long').text('got Tr0ub4dor…')).toBe('got *********…');
});

test("a keystroke takes the place of its field's last one, but not of a finished edit", () => {
  const typed = (text, done = false) => ({ field: 'a', text, secret: true, done });
  const kept = [typed('sun'), typed('sunny'), typed('sunny', true), typed('sunny'), typed('rain')].reduce(
    withSecret,
    [],
  );
  expect(kept.map(({ text }) => text)).toEqual(['sunny', 'rain']);
});

// At this size a quadratic search takes minutes, so the test's own time limit is the check.
test.each(['a', '\\', '%', '1'])('a long near miss of %j is answered', (unit) => {
  const text = unit.repeat(300_000);
  expect(knowing(`${unit.repeat(9_000)}b`).text(`${text}c`)).toHaveLength(text.length + 1);
});
