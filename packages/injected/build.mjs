import { readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { bundledFiles, writeNotices } from '../../scripts/notices.mjs';

const outdir = '../../dist/injected';

rmSync(outdir, { recursive: true, force: true });
// Each file in src/bundles becomes one script, which leaves its exports under a symbol on the page's global.
const results = await Promise.all(
  readdirSync('src/bundles').map((file) => {
    const name = basename(file, '.ts');
    return build({
      stdin: {
        contents: `import * as exports from './${file}'; Object.defineProperty(globalThis, Symbol.for('peek.${name}'), { value: exports, configurable: true });`,
        resolveDir: 'src/bundles',
      },
      outfile: `${outdir}/${name}.js`,
      bundle: true,
      metafile: true,
      minify: true,
      format: 'iife',
      target: 'chrome120',
      logLevel: 'warning',
    });
  }),
);
writeNotices(outdir, results.flatMap(bundledFiles));
