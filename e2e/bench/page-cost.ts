import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '@peek/headless/find-chromium';
import { LEAN_SWITCHES } from '@peek/headless/lean-switches';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';

/** Longer than the recorder holds entries back, so that sending them is counted. */
const SETTLE_MS = 250;

/** The installed rrweb has peek's patch, which makes it quicker, so that is taken off again. */
function publishedRrweb() {
  const copy = mkdtempSync(join(tmpdir(), 'peek-rrweb-'));
  cpSync(realpathSync(join(import.meta.dirname, '../node_modules/rrweb')), copy, { recursive: true });
  const patch = join(import.meta.dirname, '../../patches/rrweb@2.4.0.patch');
  execFileSync('git', ['apply', '--reverse', '--include=dist/rrweb.js', patch], { cwd: copy });
  const source = readFileSync(join(copy, 'dist', 'rrweb.js'), 'utf8');
  rmSync(copy, { recursive: true });
  return source;
}

/** rrweb's recorder at its defaults. Its events are turned into JSON, and go nowhere. */
export const BARE_RRWEB = buildSync({
  stdin: {
    contents: `${publishedRrweb().replace(/^export \{.*/m, '')}
      window.recordedChars = 0;
      record({ emit: (event) => { window.recordedChars += JSON.stringify(event).length; } });`,
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  // It makes frames of its own, into which the script is injected too.
  banner: { js: 'if (window === top)' },
  format: 'iife',
  minify: true,
  write: false,
}).outputFiles[0].text;

/** The same Chromium as `openBrowser` starts, with no extension. */
export async function openPlainBrowser(home) {
  return chromium.launchPersistentContext(`${home.dir}/plain-profile`, {
    executablePath: await findChromium(),
    args: LEAN_SWITCHES,
    env: home.env,
  });
}

/**
 * A tab on a site's `/blank`. `visit` loads a page in it and uses that, and gives the CPU time of the page's main thread
 * in milliseconds.
 */
export async function openTimedTab(context, site, script) {
  const page = await context.newPage();
  if (script) await page.addInitScript(script);
  await page.goto(site.url('/blank'));
  const cdp = await context.newCDPSession(page);
  await cdp.send('Performance.enable');
  async function visit({ path, use }) {
    await page.bringToFront();
    await page.goto(site.url(path));
    await use(page);
    await sleep(SETTLE_MS);
    // Chromium counts it from the start of each document.
    const { metrics } = await cdp.send('Performance.getMetrics');
    await page.goto(site.url('/blank'));
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  }
  return { page, visit };
}
