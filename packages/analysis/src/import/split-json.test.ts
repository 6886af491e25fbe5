import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from './split-json';

function split(text, size = text.length) {
  const splitter = new JsonSplitter();
  const items = [];
  for (let at = 0; at < text.length; at += size) items.push(...splitter.push(text.slice(at, at + size)));
  splitter.end();
  return items;
}

const events = fc.array(
  fc.oneof(
    fc.record({ type: fc.nat(6), data: fc.record({ value: fc.jsonValue() }) }),
    fc.string({ unit: 'binary-ascii' }),
  ),
  { minLength: 1 },
);
const lines = (values, between) => values.map((value) => JSON.stringify(value)).join(between);

test.each([
  ['an array', (values) => JSON.stringify(values)],
  ['an indented array', (values) => JSON.stringify(values, null, 2).replaceAll('\n', '\r\n')],
  [
    'JSON Lines with comments and blank lines',
    (values) => `// from "staging"\n${lines(values, '\r\n\r\n# [next]\n')}`,
  ],
  [
    'a wrapping object',
    (values) => JSON.stringify({ id: '[', meta: { list: [{}] }, events: values, count: 1 }),
  ],
  [
    'a wrapping object per line',
    (values) =>
      lines(
        values.map((value) => ({ events: [value] })),
        '\n',
      ),
  ],
])('%s gives its events, wherever the pieces are cut', (_shape, write) => {
  fc.assert(
    fc.property(events, fc.integer({ min: 1, max: 50 }), (values, size) => {
      expect(lines(split(write(values), size).map(({ text }) => JSON.parse(text)))).toBe(lines(values));
    }),
  );
});

test('an item says which key its list stood under', () => {
  expect(split('{"tags": ["a"], "result" : [{}]}')).toEqual([
    { text: '"a"', under: 'tags' },
    { text: '{}', under: 'result' },
  ]);
});

test('an array that is cut anywhere is refused as truncated', () => {
  fc.assert(
    fc.property(events, fc.nat(), (values, cut) => {
      const text = JSON.stringify(values);
      expect(() => split(text.slice(0, 1 + (cut % (text.length - 1))))).toThrow(/truncated/);
    }),
  );
});

test('any text gives items or a refusal with a next step', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'[]{}",:\\/#a1 \n'), minLength: 1 }), (text) => {
      try {
        for (const item of split(text, 3)) expect(text).toContain(item.text);
      } catch (error) {
        expect(error).toMatchObject({ code: 'import_unreadable' });
      }
    }),
    { numRuns: 2_000 },
  );
  expect(() => split(`[{"data":${'['.repeat(100_000)}`)).toThrow(/levels deep/);
});
