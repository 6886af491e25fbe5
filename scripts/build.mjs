/** `pnpm build`: every package's build, then one file with all their notices. */

import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mergeNotices, NOTICES } from './notices.mjs';
import { ROOT, run } from './run.mjs';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
run(process.execPath, [turbo, 'run', 'build', '--output-logs=errors-only', ...process.argv.slice(2)], {
  stdio: 'inherit',
});

const dist = join(ROOT, 'dist');
const parts = readdirSync(dist).map((folder) => join(dist, folder, NOTICES));
mergeNotices(join(ROOT, NOTICES), parts.filter(existsSync));
