import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { releases } from './releases';
import { breaches, surface } from './surface';

test.for(releases())(
  'every tool, prompt, check, command and export of $version still works as named',
  async ({ path }) => {
    expect(breaches(readFileSync(path('surface.txt'), 'utf8').trim().split('\n'), await surface())).toEqual(
      [],
    );
  },
);

test('a removal and a newly required argument are breaches, and an addition is not', () => {
  const released = ['tool a', 'tool a x', 'tool a x is required', 'tool a list[]', 'tool a list[].y'];
  const after = (...added) => breaches(released, [...released, ...added]);
  expect(after('tool a z', 'tool b', 'tool b x', 'tool b x is required')).toEqual([]);
  expect(after('tool a z', 'tool a z.inner', 'tool a z.inner is required')).toEqual([]);
  expect(breaches(released, released.toSpliced(2, 1))).toEqual([]);
  expect(breaches(released, released.slice(0, -1))).toEqual(['gone: tool a list[].y']);
  for (const demand of ['tool a z is required', 'tool a list[].y is required'])
    expect(after(demand)).toEqual([`new: ${demand}`]);
});
