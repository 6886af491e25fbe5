/** The runtime as plain JavaScript, which generated tests carry: each module less its types, imports and exports. */

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { transform } from 'sucrase';

const outdir = '../../dist/test-runtime';
const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
for (const file of readdirSync('src/runtime').filter((name) => !name.endsWith('.test.ts'))) {
  const source = readFileSync(`src/runtime/${file}`, 'utf8').replace(/^ *\/\/ biome-ignore.*\r?\n/gm, '');
  const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
  const name = `${basename(file, '.ts')}.js`;
  const formatted = execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${name}`], {
    input: code.replace(/^export /gm, ''),
  });
  writeFileSync(`${outdir}/${name}`, formatted.toString().trim());
  const minified = transformSync(formatted.toString(), { minify: true, lineLimit: 110 }).code;
  writeFileSync(`${outdir}/${basename(file, '.ts')}.min.js`, minified.trim());
}
