import { PeekError } from '@peek/protocol/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Listing } from '../listing';
import { conceal } from './conceal';

const secret = fc.stringMatching(/^[A-Z]{4}\d{4,20}$/);

test('a secret is masked wherever in a reply or a failure it stands', () => {
  fc.assert(
    fc.property(secret, fc.string(), fc.string(), (hidden, before, after) => {
      const text = before + hidden + after;
      const reply = { summary: text, rows: Listing.of([{ deep: [text] }]) };
      const failure = conceal(new PeekError('code', text, 'Next.', reply), [hidden]);
      expect(JSON.stringify([conceal(reply, [hidden]), failure, failure.message])).not.toContain(hidden);
    }),
    { seed: 1 },
  );
});

test('all else is left as it is, pictures included', () => {
  const reply = { count: 2, none: null, images: [{ data: Buffer.from('png') }], text: 'plain' };
  expect(conceal(reply, ['ticket-4711'])).toEqual(reply);
});
