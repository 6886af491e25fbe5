import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { MAX_FILE_BYTES, tooLarge, unreadable } from './limits';

const GZIP_MAGIC = 0x1f8b;
const PIECE_BYTES = 1024 ** 2;

/** A file's text in pieces, unzipped if it is gzip. `onProgress` gets the share of the file that has been read. */
export async function* readText(path: string, onProgress: (share: number) => void): AsyncGenerator<string> {
  try {
    const file = await open(path);
    try {
      const { size } = await file.stat();
      if (size > MAX_FILE_BYTES) throw tooLarge('The file is over 1 GiB');
      const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0);
      const raw = file.createReadStream({ start: 0, highWaterMark: PIECE_BYTES, autoClose: false });
      const bytes: Readable =
        magic.readUInt16BE() === GZIP_MAGIC
          ? pipeline(raw, createGunzip({ chunkSize: PIECE_BYTES }), () => {})
          : raw;
      const decoder = new TextDecoder('utf-8', { fatal: true });
      let total = 0;
      for await (const piece of bytes) {
        total += piece.length;
        if (total > MAX_FILE_BYTES) throw tooLarge('The file unpacks to over 1 GiB');
        yield decoder.decode(piece, { stream: true });
        onProgress(raw.bytesRead / size);
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    if (error instanceof PeekError) throw error;
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR')
      throw unreadable('The file is truncated: its gzip data ends early.', 'Copy or download it again.');
    if (code.startsWith('Z_'))
      throw unreadable(`The file's gzip data is corrupt: ${messageOf(error)}.`, 'Copy or download it again.');
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw unreadable(
        'The file is not UTF-8 text, so it is neither a peek bundle nor rrweb events.',
        'If it is JSON in another encoding, save it as UTF-8. If it is an archive, unpack it.',
      );
    throw unreadable(
      `${path} cannot be read: ${messageOf(error)}.`,
      'Give the path of a file that you can read.',
    );
  }
}
