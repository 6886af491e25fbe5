import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceMapJson, sourceMapUrl } from './source-map-url';
import { parseStack } from './stack';

test.each([
  [
    'at pay (http://a.test:81/app.js?v=1:3:14)',
    { url: 'http://a.test:81/app.js?v=1', line: 3, column: 14, function: 'pay' },
  ],
  [
    'at async http://a.test/app/(shop)/page.js:1:2',
    { url: 'http://a.test/app/(shop)/page.js', line: 1, column: 2 },
  ],
  [
    'at new Cart (webpack-internal:///(app)/./cart.js:5:6)',
    { url: 'webpack-internal:///(app)/./cart.js', line: 5, column: 6, function: 'new Cart' },
  ],
  [
    'at eval (eval at run (http://a.test/a.js:7:8), <anonymous>:1:1)',
    { url: 'http://a.test/a.js', line: 7, column: 8, function: 'eval' },
  ],
  ['at Array.map (<anonymous>)', undefined],
  ['at async Promise.all (index 0)', undefined],
])('reads "%s"', (line, frame) => {
  expect(parseStack(`Error: failed at x.js:1:1\r\n    ${line}\r\n`)).toEqual(frame ? [frame] : []);
});

test('any text gives frames with a URL and whole numbers, or none', () => {
  const piece = fc.constantFrom(
    '\n    at ',
    'eval at ',
    ' (',
    ')',
    ':',
    '1',
    ':2:3',
    'x',
    'async ',
    '<anonymous>',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (stack) =>
      parseStack(stack).every(({ url, line, column }) => url && Number.isInteger(line + column)),
    ),
    { numRuns: 2_000 },
  );
});

test('finds the map that a script names, and not one that its strings mention', () => {
  const comment = '//# sourceMapping' + 'URL=';
  const url = 'http://a.test/js/app.js';
  expect(sourceMapUrl(`x()\r\n${comment}app.js.map\r\n`, url)).toBe('http://a.test/js/app.js.map');
  expect(sourceMapUrl(`x("${comment}other.map")`, url)).toBeUndefined();
  expect(sourceMapUrl(`${comment}app.js.map`, url, '/maps/a')).toBe('http://a.test/maps/a');
});

test('takes only a source map for one', () => {
  const map = '{"version":3,"sources":[],"mappings":""}';
  expect([map, `\uFEFF${map}`, `)]}'\n${map}`].map((text) => sourceMapJson(text)?.trim())).toEqual([
    map,
    map,
    map,
  ]);
  expect(['<!doctype html>', 'null', '{"version":3}'].map(sourceMapJson)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
