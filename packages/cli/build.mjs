import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = '../../dist/node';
const { dependencies } = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ['src/peek.ts'],
  outdir,
  bundle: true,
  // Each role and each heavy library is its own chunk, loaded on first use.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  external: Object.keys(dependencies),
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
