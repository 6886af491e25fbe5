import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** Beyond quality 5, brotli costs several times the CPU for a few percent of disk. */
export const QUALITY = 5;

export function compress(data: string | Buffer): Buffer {
  return brotliCompressSync(data, {
    params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: data.length },
  });
}

export function decompress(data: Buffer): Buffer {
  return brotliDecompressSync(data, { chunkSize: 256 * 1024 });
}
