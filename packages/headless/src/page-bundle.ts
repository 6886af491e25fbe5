import { readFileSync } from 'node:fs';
import { distPath } from '@peek/store/paths';
import type { CDPSession, Frame, JSHandle, Page } from 'playwright-core';

const sources = new Map<string, string>();
/** For the pages that `keepBundlesCompiled` was called on, with the bundles asked for since `reloadBundles`. */
const reused = new WeakMap<Frame, { session: CDPSession; asked: Set<string> }>();

/** The script built from `injected/src/bundles/<name>.ts`. */
export function bundleSource(name: string): string {
  const source = sources.get(name) ?? readFileSync(distPath('injected', `${name}.js`), 'utf8');
  sources.set(name, source);
  return source;
}

/**
 * A typed handle on a bundle's exports in a frame, injected once per document:
 * `(await pageBundle<typeof import('@peek/injected/bundles/page')>(page, 'page')).evaluate((api) => api.viewportSize())`.
 */
export async function pageBundle<Exports>(frame: Frame | Page, name: string): Promise<JSHandle<Exports>> {
  const lookUp = (): Promise<JSHandle> =>
    frame.evaluateHandle((symbol) => Reflect.get(globalThis, Symbol.for(symbol)), `peek.${name}`);
  const { session, asked } = reused.get('mainFrame' in frame ? frame.mainFrame() : frame) ?? {};
  asked?.add(name);
  const known = await lookUp();
  // A handle on a primitive prints as its value, which saves a round trip.
  if (String(known) !== 'undefined') return known;
  if (session) await session.send('Runtime.evaluate', { expression: bundleSource(name) });
  else await frame.evaluate(bundleSource(name));
  return lookUp();
}

/**
 * For a page that shows one document after another. V8 keeps the code of a script that DevTools runs for the
 * next document, but compiles Playwright's `eval` anew each time.
 */
export async function keepBundlesCompiled(page: Page): Promise<void> {
  reused.set(page.mainFrame(), { session: await page.context().newCDPSession(page), asked: new Set() });
}

/** Gives such a page's new document the bundles that the one before it needed. */
export async function reloadBundles(page: Page): Promise<void> {
  const { asked = new Set<string>() } = reused.get(page.mainFrame()) ?? {};
  for (const name of [...asked]) await pageBundle(page, name);
  asked.clear();
}
