/** `npm run zip:extension`: the built extension as one file for the Chrome Web Store. */

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './run.mjs';
import { ensureWorkspace } from './workspace.mjs';

ensureWorkspace();
const { zipSync } = await import('fflate');

const folder = join(ROOT, 'dist', 'extension');
const files = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
);
// The store issues its own key, and refuses a new item that brings one.
const { key: _key, ...manifest } = JSON.parse(files['manifest.json']);
files['manifest.json'] = Buffer.from(JSON.stringify(manifest, null, 2));

const zip = join(ROOT, `peek-extension-${manifest.version}.zip`);
writeFileSync(zip, zipSync(files, { level: 9 }));
console.log(zip);
