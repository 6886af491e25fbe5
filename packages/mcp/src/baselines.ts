import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PeekError } from '@peek/protocol/errors';
import { homePath } from '@peek/store/paths';
import { writePrivate } from '@peek/store/write-private';
import { storedName } from './stored-name';

const FOLDER = 'baselines';

export function baselinePath(name: string): string {
  return homePath(FOLDER, `${storedName(name, 'baseline', ' For a file, pass againstFile.')}.png`);
}

export function readBaseline(name: string): Buffer {
  const path = baselinePath(name);
  if (existsSync(path)) return readFileSync(path);
  const files = existsSync(homePath(FOLDER)) ? readdirSync(homePath(FOLDER)) : [];
  throw new PeekError(
    'unknown_baseline',
    `There is no baseline "${name}".`,
    'Call again with update: true to set it from this page.',
    {
      baselines: files.filter((file) => file.endsWith('.png')).map((file) => file.slice(0, -'.png'.length)),
    },
  );
}

export function saveBaseline(name: string, png: Buffer): void {
  writePrivate(baselinePath(name), png);
}
