import { readFileSync } from 'node:fs';
import { distPath } from '@peek/store/paths';
import type { Frame, JSHandle, Page } from 'playwright-core';

const sources = new Map<string, string>();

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
  const known = await lookUp();
  // A handle on a primitive prints as its value, which saves a round trip.
  if (String(known) !== 'undefined') return known;
  await frame.evaluate(bundleSource(name));
  return lookUp();
}
