import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Builds the demo shop's front end as it is and with each of fixes.json, each under its own hashed name. */

const root = fileURLToPath(new URL('.', import.meta.url));
const outdir = join(root, '../../../dist/shop');
const fixes = JSON.parse(readFileSync(join(root, 'fixes.json'), 'utf8'));

const applying = (fix) => ({
  name: 'fix',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) =>
      path === join(root, fix.file)
        ? { contents: readFileSync(path, 'utf8').replace(fix.from, fix.to) }
        : undefined,
    ),
});

async function bundle(entry, plugins = []) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    entryNames: 'shop-[hash]',
    // Nothing is written here; it makes the map's paths lead from /assets/ to /src/.
    outdir: 'assets',
    write: false,
    bundle: true,
    minify: true,
    sourcemap: entry.endsWith('.js'),
    plugins,
  });
  for (const { path, contents } of outputFiles) writeFileSync(join(outdir, basename(path)), contents);
  return basename(outputFiles.find(({ path }) => !path.endsWith('.map')).path);
}

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
const files = {
  style: await bundle('style.css'),
  broken: await bundle('src/main.js'),
  'front-end': await bundle('src/main.js', [applying(fixes['front-end'])]),
  postage: await bundle('src/main.js', Object.values(fixes).map(applying)),
};
writeFileSync(join(outdir, 'files.json'), JSON.stringify(files));
