import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOtherRow, pageDifference } from './compare-text';

const differ = (recorded, now, suspectTexts = []) =>
  pageDifference([recorded], now, { suspectTexts, ticking: new Set() });

test.each([
  ['Saved at 9:41 PM', 'Saved at 10:02 PM'],
  ['Updated 2026-03-01T10:00:00.000Z', 'Updated 2026-03-02T11:30:07.120Z'],
  ['Edited just now', 'Edited 3 seconds ago'],
  ['Order #1041', 'Order #1042'],
  ['Id 0b9e6c1e-58f1-4d0a-9c52-7c1d0e0f3a11', 'Id 7f3a2b10-1c2d-4e5f-8a9b-0c1d2e3f4a5b'],
  ['Hello, Guest 4821', 'Hello, Guest 77'],
  ['Room brave-little-otter', 'Room calm-green-heron'],
])('%s and %s are no difference', (recorded, now) => {
  expect(differ([recorded], [now])).toBeUndefined();
});

test('any other line that is changed, added, dropped or moved is one', () => {
  const lines = fc.uniqueArray(fc.stringMatching(/^[A-M][a-m]{3} \d{1,3}$/), { minLength: 3, maxLength: 8 });
  fc.assert(
    fc.property(lines, fc.nat(), ([extra, ...page], n) => {
      const at = n % page.length;
      expect(differ(page, page)).toBeUndefined();
      expect(differ(page, page.with(at, extra))).toMatchObject({ recorded: page[at], now: extra });
      expect(differ(page, page.toSpliced(at, 0, extra))).toEqual({ now: extra });
      expect(differ(page, page.toSpliced(at, 1))).toEqual({ recorded: page[at] });
      expect(differ(page, page.toReversed())).toBeDefined();
    }),
  );
});

test('a line that may be the bug may change or go', () => {
  expect(differ(['Total NaN', 'Pay'], ['Total 200', 'Pay'])).toBeUndefined();
  expect(differ(['Due tomorrow', 'Pay'], ['Pay'], ['Due tomorrow'])).toBeUndefined();
  expect(isOtherRow('Rent undefined', 'Rent €900', [])).toBe(false);
  expect(isOtherRow('Ann admin', 'Bob admin', [])).toBe(true);
});
