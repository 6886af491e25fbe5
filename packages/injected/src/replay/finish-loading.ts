/** Assets come from the recording at once, so only something that will never load takes this long. */
const LOAD_LIMIT_MS = 10_000;

/** Ends the parsing that rrweb leaves open, and resolves when the document has its stylesheets, images and fonts. */
export async function finishLoading(target: Document): Promise<void> {
  if (target.readyState === 'loading') {
    // The parser picks the rendering mode from the doctype that it reads, and would take none for quirks mode.
    if (target.compatMode !== 'BackCompat')
      target.write(
        target.doctype ? new XMLSerializer().serializeToString(target.doctype) : '<!doctype html>',
      );
    // Chromium calls a closed document `complete` at once, long before its `load` event.
    await new Promise((resolve) => {
      target.defaultView?.addEventListener('load', resolve, { once: true });
      setTimeout(resolve, LOAD_LIMIT_MS);
      target.close();
    });
  }
  // Fonts and background images are asked for by layout.
  target.documentElement?.getBoundingClientRect();
  await target.fonts.ready;
}

/** A lazy image above the fold decides what is at a scroll position, so each one loads now. */
export async function loadLazyImage(image: HTMLImageElement): Promise<void> {
  image.loading = 'eager';
  await image.decode().catch(() => undefined);
  image.loading = 'lazy';
}
