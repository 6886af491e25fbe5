import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Writes a session's WebM into a new private folder, and gives its path. */
export function saveVideo(webm: Buffer): string {
  const path = join(mkdtempSync(join(tmpdir(), 'peek-video-')), 'session.webm');
  writeFileSync(path, webm);
  return path;
}
