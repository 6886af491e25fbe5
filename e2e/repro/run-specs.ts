import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { findChromium } from '@peek/headless/find-chromium';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));

/** Runs test sources in one process of Playwright's own runner. Gives `passed`, or the failure, for each name. */
export async function runSpecs(home, sources, { env = {}, extension = 'ts', use: settings } = {}) {
  const dir = mkdtempSync(join(home.dir, 'specs-'));
  const names = Object.keys(sources);
  symlinkSync(MODULES, join(dir, 'node_modules'), 'junction');
  // The only setting is where the browser is, since Playwright's own may not be downloaded.
  const use = { launchOptions: { executablePath: await findChromium() }, ...settings };
  const config = { use, workers: 1, reporter: [['json', { outputFile: 'report.json' }]] };
  writeFileSync(join(dir, 'playwright.config.js'), `module.exports = ${JSON.stringify(config)};`);
  for (const [index, name] of names.entries())
    writeFileSync(join(dir, `${index}.spec.${extension}`), sources[name]);
  await new Promise((resolve) => {
    const runner = join(MODULES, '@playwright/test/cli.js');
    execFile(process.execPath, [runner, 'test'], { cwd: dir, env: { ...home.env, ...env } }, resolve);
  });
  const { suites, errors } = JSON.parse(readFileSync(join(dir, 'report.json'), 'utf8'));
  if (errors.length > 0) throw new Error(errors[0].message);
  return Object.fromEntries(
    suites.map(({ file, specs }) => {
      const [{ status, errors }] = specs[0].tests[0].results;
      return [
        names[Number.parseInt(file, 10)],
        status === 'passed' ? status : stripVTControlCharacters(errors[0].message),
      ];
    }),
  );
}
