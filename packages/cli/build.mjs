import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { bundledFiles, writeNotices } from '../../scripts/notices.mjs';
import { leaveOut } from './leave-out.mjs';

const outdir = '../../dist/node';
const { dependencies } = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync(outdir, { recursive: true, force: true });
const result = await build({
  entryPoints: [
    { in: 'src/peek.ts', out: 'peek' },
    // For `npm start` and `npm test`, which install a browser where this finds none.
    { in: '../headless/src/find-chromium.ts', out: 'find-chromium' },
    { in: '../headless/src/lighthouse/run-lighthouse.ts', out: 'run-lighthouse' },
    // Loaded by Playwright's runner, while peek has it run a generated test.
    { in: '../repro/src/run/monitor-test.ts', out: 'monitor-test' },
    ...readdirSync('src/library').map((file) => ({
      in: `src/library/${file}`,
      out: `library/${basename(file, '.ts')}`,
    })),
  ],
  metafile: true,
  outdir,
  bundle: true,
  // Each role and each heavy library is its own chunk, loaded on first use.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  mainFields: ['module', 'main'],
  // zod is a dependency for the library's types only; bundled, it loads faster.
  external: Object.keys(dependencies).filter((name) => name !== 'zod'),
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  define: { __filename: 'import.meta.filename' },
  plugins: [leaveOut],
  logLevel: 'warning',
});
// `peek run` has each Node process load this with --require.
await build({
  entryPoints: ['src/run/preload.ts'],
  outfile: `${outdir}/preload.cjs`,
  bundle: true,
  platform: 'node',
  target: 'node16',
  logLevel: 'warning',
});
writeNotices(outdir, bundledFiles(result));
