import { Readable } from 'node:stream';
import { joinParts, splitMessage } from '@peek/protocol/message-parts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, readFrames } from './framing';

async function framesOf(chunks) {
  const frames = [];
  for await (const frame of readFrames(Readable.from(chunks))) frames.push(frame);
  return frames;
}

const messages = fc
  .array(fc.jsonValue({ stringUnit: 'binary' }))
  .map((values) => JSON.parse(JSON.stringify(values)));

test('messages come back whole, however the bytes are cut', () =>
  fc.assert(
    fc.asyncProperty(messages, fc.array(fc.nat()), async (sent, cuts) => {
      const bytes = Buffer.concat(sent.map(encodeFrame));
      const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
      expect(await framesOf(ends.map((end, index) => bytes.subarray(ends[index - 1], end)))).toEqual(sent);
    }),
  ));

test('a stream that breaks off gives the messages that were complete', () =>
  fc.assert(
    fc.asyncProperty(messages, fc.jsonValue(), fc.nat(), async (sent, last, cut) => {
      const broken = encodeFrame(last);
      expect(await framesOf([...sent.map(encodeFrame), broken.subarray(0, cut % broken.length)])).toEqual(
        sent,
      );
    }),
  ));

test('stray text is refused at once, as a length that no message has', async () => {
  await expect(framesOf([Buffer.from('Debugger attached.')])).rejects.toMatchObject({
    code: 'message_too_large',
  });
});

test("a long message goes in well-formed parts, each within Chrome's 1 MiB", () =>
  fc.assert(
    fc.property(
      fc.constantFrom('a', '"', '\u0001', '€', '😀'),
      fc.nat(3),
      fc.nat(400_000),
      (unit, offset, count) => {
        const message = 'x'.repeat(offset) + unit.repeat(count);
        const received = [];
        const take = joinParts((joined) => received.push(joined));
        for (const part of splitMessage(JSON.stringify(message))) {
          expect(encodeFrame(part).length).toBeLessThanOrEqual(2 ** 20);
          expect(part.text.isWellFormed()).toBe(true);
          take(part);
        }
        expect(received.length === 1 && received[0] === message).toBe(true);
      },
    ),
    { numRuns: 30 },
  ));
