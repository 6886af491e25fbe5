import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitReply } from './budget';
import { Listing } from './listing';

function readAll(body, maxChars) {
  const pages = [];
  let start;
  do {
    const text = fitReply(body, maxChars, start, (offsets) => JSON.stringify(Object.entries(offsets)));
    expect(text.length).toBeLessThanOrEqual(maxChars);
    pages.push(JSON.parse(text));
    const { nextCursor } = pages.at(-1);
    start = nextCursor && Object.fromEntries(JSON.parse(nextCursor));
    expect(pages.length).toBeLessThan(2_000);
  } while (start);
  return pages;
}

const text = (maxLength) => fc.string({ unit: 'binary', maxLength, size: 'max' });
const rows = fc.array(fc.record({ ts: fc.nat(), message: text(20) }), { maxLength: 120, size: 'max' });

test('following the cursors gives every item and character once, each page within the budget', () => {
  fc.assert(
    fc.property(
      rows,
      rows,
      text(4_000),
      fc.integer({ min: 1_000, max: 9_000 }),
      (errors, requests, tail, maxChars) => {
        const content = `${'line\n'.repeat(100)}${tail}`;
        const pages = readAll(
          { summary: 'Found.', errors, requests: Listing.of(requests), content },
          maxChars,
        );
        expect(pages.flatMap((page) => page.errors)).toEqual(errors);
        expect(pages.flatMap((page) => page.requests)).toEqual(requests);
        expect(pages.map((page) => page.content).join('')).toBe(content);
        for (const page of pages) expect(Object.keys(page)[0]).toBe('summary');
      },
    ),
    { numRuns: 60 },
  );
});

test('any value is shortened until it fits', () => {
  fc.assert(
    fc.property(
      fc.jsonValue({ depthSize: 'large' }),
      text(3_000),
      fc.integer({ min: 500, max: 3_000 }),
      (value, long, maxChars) => {
        const pages = readAll(
          { summary: long, error: { value, long }, items: [{ value, long }, long] },
          maxChars,
        );
        expect(pages.flatMap((page) => page.items)).toHaveLength(2);
      },
    ),
  );
});

test('a reply that fits is not cut', () => {
  const body = {
    summary: 'Found.',
    error: { stack: 'x'.repeat(7_000) },
    items: [1, 2],
    content: 'y'.repeat(900),
  };
  expect(readAll(body, JSON.stringify(body).length)).toEqual([body]);
});

test('a cut reply says how much is left, and takes only what it shows from a long listing', () => {
  let taken = 0;
  const listing = new Listing(1_000_000, (offset, limit) => {
    taken += limit;
    return Array.from({ length: limit }, (_, at) => ({ id: `request-${offset + at}` }));
  });
  const page = JSON.parse(fitReply({ summary: 'Found.', listing }, 8_000, undefined, () => 'next'));
  expect(page.left).toEqual({ listing: 1_000_000 - page.listing.length });
  expect(taken).toBeLessThan(1_000);
});
