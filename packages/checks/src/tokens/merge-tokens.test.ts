import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colorDifference } from './color-difference';
import { mergeTokens } from './merge-tokens';

const reference = process.env.PEEK_REFERENCE_DATA;

const colors = (role, ...uses) =>
  uses.map(([value, elements]) => ({ family: 'colors', role, values: [value], elements }));
const margins = (...uses) =>
  uses.map(([values, elements]) => ({ family: 'spacing', role: 'margin', values, elements }));

test.skipIf(!reference)('colour differences match the published CIEDE2000 table', () => {
  const { pairs } = JSON.parse(readFileSync(join(reference, 'ciede2000.json'), 'utf8'));
  const lab = ([l, a, b]) => ({ mode: 'lab65', l, a, b });
  expect(pairs.length).toBeGreaterThan(30);
  for (const { lab1, lab2, deltaE } of pairs) {
    expect(colorDifference(lab(lab1), lab(lab2))).toBeCloseTo(deltaE, 4);
    expect(colorDifference(lab(lab2), lab(lab1))).toBeCloseTo(deltaE, 4);
  }
});

test('near colours merge under the commonest, but not across roles or alphas', () => {
  const readings = [
    ...colors('text', ['rgb(51, 51, 51)', 2], ['rgb(52, 52, 52)', 5], ['rgba(52, 52, 52, 0.5)', 1]),
    ...colors('border', ['rgb(51, 51, 51)', 3], ['rgba(0, 0, 0, 0)', 9]),
  ];
  expect(mergeTokens(readings, 'colors')).toEqual({
    total: 3,
    tokens: [
      {
        value: '#343434',
        role: 'text',
        count: 7,
        variants: [
          { value: '#343434', count: 5 },
          { value: '#333333', count: 2 },
        ],
      },
      { value: '#333333', role: 'border', count: 3 },
      { value: 'rgba(52, 52, 52, 0.5)', role: 'text', count: 1 },
    ],
  });
});

test('lengths a whole pixel apart stay apart, and an element with two near ones counts once', () => {
  const { tokens } = mergeTokens(
    margins([['15.4px', '15px'], 4], [['15.4px'], 1], [['16.4px'], 2]),
    'spacing',
  );
  expect(tokens.map(({ value, count }) => [value, count])).toEqual([
    ['15.4px', 5],
    ['16.4px', 2],
  ]);
});

test('a family lists twenty tokens and counts them all', () => {
  const family = mergeTokens(
    margins(...Array.from({ length: 30 }, (_, n) => [[`${n + 1}px`], n + 1])),
    'spacing',
  );
  expect(family.total).toBe(30);
  expect(family.tokens.map(({ count }) => count)).toEqual(Array.from({ length: 20 }, (_, n) => 30 - n));
});

test('merging loses no element, leaves no near tokens, and ignores the order of the page', () => {
  const use = fc.tuple(
    fc.integer({ min: 1, max: 150 }).map((tenths) => [`${tenths / 10}px`]),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(use), (uses) => {
      const { tokens } = mergeTokens(margins(...uses), 'spacing');
      const tenths = tokens
        .map(({ value }) => Math.round(Number.parseFloat(value) * 10))
        .sort((a, b) => a - b);
      expect(tokens.reduce((sum, { count }) => sum + count, 0)).toBe(uses.reduce((sum, [, n]) => sum + n, 0));
      expect(tenths.every((size, at) => at === 0 || size - tenths[at - 1] >= 10)).toBe(true);
      expect(mergeTokens(margins(...uses.toReversed()), 'spacing').tokens).toEqual(tokens);
    }),
  );
});
