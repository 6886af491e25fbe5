/** One HTML file, which `peek view` serves and an HTML export is made from. */

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundledFiles, writeNotices } from '../../scripts/notices.mjs';

const outdir = '../../dist/viewer';

const result = await build({
  entryPoints: ['src/main.tsx', 'src/styles/viewer.css'],
  outdir,
  write: false,
  bundle: true,
  metafile: true,
  minify: true,
  format: 'iife',
  target: 'chrome120',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  logLevel: 'warning',
});
const output = (ending) => result.outputFiles.find(({ path }) => path.endsWith(ending)).text;
const script = output('.js');

// A replay's frames inherit this, so it is what keeps a recorded page off the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  "style-src 'unsafe-inline' blob: data:",
  'img-src blob: data:',
  'font-src blob: data:',
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const parts = { policy, style: `<style>${output('.css')}</style>`, script: `<script>${script}</script>` };
rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
writeFileSync(
  `${outdir}/index.html`,
  readFileSync('index.html', 'utf8').replace(/<!--(policy|style|script)-->/g, (_all, name) => parts[name]),
);
writeNotices(outdir, bundledFiles(result));
