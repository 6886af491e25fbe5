/** `npm start [-- ARGS]`: sets up what is missing, then becomes `peek ARGS`, or `peek demo`. */

import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';
import { ROOT } from './run.mjs';
import { ensureWorkspace } from './workspace.mjs';

ensureWorkspace();
// Many commands need no browser, and those that do say what is missing.
await ensureChromium();

const args = process.argv.slice(2);
process.argv = [
  process.execPath,
  join(ROOT, 'dist', 'node', 'peek.js'),
  ...(args.length > 0 ? args : ['demo']),
];
// npm runs scripts in the package's folder, but a relative path means where the user stood.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/node/peek.js');
