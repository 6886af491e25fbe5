import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { onTestFinished } from 'vitest';
import { createHome } from '../fixtures/home';

export const RELEASES_DIR = join(import.meta.dirname, 'versions');

/** Each release, with the files that `pnpm release:record` had it write. */
export const releases = () =>
  readdirSync(RELEASES_DIR).map((version) => {
    const path = (name) => join(RELEASES_DIR, version, name);
    return { version, path, json: (name) => JSON.parse(readFileSync(path(name), 'utf8')) };
  });

/** The home of someone who used `release`, and whose host has since started once. */
export function homeOf(release) {
  const home = createHome();
  onTestFinished(home.remove);
  cpSync(release.path('home'), home.peekHome, { recursive: true });
  openDb({ path: join(home.peekHome, 'sessions.db') }).close();
  return home;
}
