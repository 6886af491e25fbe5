import { crc32 } from 'node:zlib';

/** Neither SQLite nor brotli notices a changed byte, which could read back as a page that never was. */
export function checksumOf({ nodes, data }: { nodes: Buffer; data: Buffer }): number {
  return crc32(data, crc32(nodes));
}

export const CORRUPT_EVENTS = { missing: 'dom', reason: 'the stored events are corrupt' } as const;
