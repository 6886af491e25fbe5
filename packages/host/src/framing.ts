import { PeekError } from '@peek/protocol/errors';

/** Chrome's native messaging format, which the socket uses too: a 32-bit little-endian length, then JSON. */

const HEADER_BYTES = 4;
const MAX_FRAME_BYTES = 64 * 1024 * 1024;

export function encodeFrame(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  return Buffer.concat([header, body]);
}

/** The messages of a stream, however its bytes are cut. A last frame that is incomplete is dropped. */
export async function* readFrames(stream: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  for await (const chunk of stream) {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) continue;
    let bytes = Buffer.concat(chunks);
    for (needed = frameSize(bytes); bytes.length >= needed; needed = frameSize(bytes)) {
      yield parseFrame(bytes.toString('utf8', HEADER_BYTES, needed));
      bytes = bytes.subarray(needed);
    }
    chunks = [bytes];
    held = bytes.length;
  }
}

function parseFrame(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new PeekError(
      'malformed_message',
      'A message is not JSON.',
      'Run `peek status` to test the set-up.',
    );
  }
}

function frameSize(bytes: Buffer): number {
  if (bytes.length < HEADER_BYTES) return HEADER_BYTES;
  const length = bytes.readUInt32LE();
  if (length <= MAX_FRAME_BYTES) return HEADER_BYTES + length;
  throw new PeekError('message_too_large', 'A message is over 64 MiB.', 'Send or ask for less at once.');
}
