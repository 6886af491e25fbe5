import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress } from './compress';
import { joinNumbers, splitNumbers } from './number-columns';

const piece = fc.oneof(
  fc.constantFrom('"id":', '"timestamp":', ':', '0', '00', '.', '-', ',', '\n', '999999999999999'),
  fc.bigInt({ min: 0n, max: 10n ** 20n }).map(String),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

test('any text comes back byte for byte', () => {
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const text = Buffer.from(pieces.join(''));
      expect(joinNumbers(splitNumbers(text)).toString()).toBe(text.toString());
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test('ids and times that count up take a fraction of the room', () => {
  const events = Array.from({ length: 5_000 }, (_, n) => ({ id: n, timestamp: 1_700_000_000_000 + n * 17 }));
  const text = Buffer.from(JSON.stringify(events));
  expect(compress(splitNumbers(text)).length).toBeLessThan(compress(text).length / 10);
});

test('a text that was cut is refused', () => {
  const split = splitNumbers(Buffer.from('{"id":12345,"text":"a few words"}'));
  expect(() => joinNumbers(split.subarray(0, -12))).toThrow(/do not fit/);
});
