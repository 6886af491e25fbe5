/** Declarations for the subpath exports. Workspace packages are not published, so imports of them become relative. */

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { ROOT, run } from '../../scripts/run.mjs';

const outdir = join(ROOT, 'dist', 'types');
const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

rmSync(outdir, { recursive: true, force: true });
run(process.execPath, [tsc, '-p', 'packages/cli/tsconfig.library.json']);

for (const file of readdirSync(outdir, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const folder = posix.dirname(file.replaceAll('\\', '/'));
  const relative = (specifier) =>
    specifier.replace(
      /^@peek\/([^/]+)\/(.+)/,
      (_all, name, path) => `./${posix.relative(folder, `${name}/src/${path}`)}`,
    );
  const text = readFileSync(join(outdir, file), 'utf8').replace(
    /(from |import\()(['"])((?:\.|@peek\/)[^'"]+)\2/g,
    (_all, keyword, _quote, specifier) => `${keyword}'${relative(specifier)}.js'`,
  );
  writeFileSync(join(outdir, file), text);
}
