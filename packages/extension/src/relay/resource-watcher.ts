import { isPrivate } from '@peek/injected/privacy';
import type { Resource } from './messages';

const MAX_REMEMBERED = 5_000;

const USES: Record<string, Resource['use']> = {
  img: 'image',
  image: 'image',
  input: 'image',
  body: 'image',
  css: 'static',
  script: 'script',
  navigation: 'document',
};

/**
 * Reports the files that this document has loaded, as the browser lists them, which the page cannot forge.
 * Unlike webRequest, that takes in the memory cache, service workers and the time before recording.
 */
export class ResourceWatcher {
  private readonly began = performance.now();
  private readonly seen = new Map<string, Resource>();
  private readonly observer = new PerformanceObserver((list) => this.reportTimings(list.getEntries()));

  constructor(
    private readonly report: (resources: Resource[]) => void,
    signal: AbortSignal,
  ) {
    this.observer.observe({ type: 'resource', buffered: true });
    signal.addEventListener('abort', () => this.observer.disconnect());
  }

  reportPending(): void {
    this.reportTimings(this.observer.takeRecords());
  }

  /** For a worker that knows none of them. */
  reportAll(): void {
    this.report([...this.seen.values()]);
    this.reportTimings([...performance.getEntriesByType('navigation'), ...this.observer.takeRecords()]);
    // The browser's list of earlier loads stops at 250 files, and the page can clear it.
    const ts = Date.now();
    this.report(
      [...shownFiles()].flatMap(([url, use]) => (use === 'private' ? [] : { url, use, loaded: true, ts })),
    );
  }

  private reportTimings(entries: PerformanceEntry[]): void {
    if (entries.length === 0) return;
    let shown: ReturnType<typeof shownFiles> | undefined;
    const resources = (entries as PerformanceResourceTiming[]).flatMap((entry) => {
      const { name: url, responseStatus: status, startTime, initiatorType } = entry;
      if (['fetch', 'xmlhttprequest', 'beacon'].includes(initiatorType)) return [];
      shown ??= shownFiles();
      const use = shown.get(url) ?? useOf(entry);
      if (!use || use === 'private' || (status >= 400 && use !== 'document')) return [];
      // A blocked load is listed like a successful one from another origin, with status 0.
      const loaded = status > 0 || shown.has(url) || startTime < this.began;
      return { url, use, loaded, ts: Math.round(performance.timeOrigin + startTime) };
    });
    for (const resource of resources)
      if (this.seen.size < MAX_REMEMBERED) this.seen.set(resource.url, resource);
    if (resources.length > 0) this.report(resources);
  }
}

function useOf({ initiatorType, name }: PerformanceResourceTiming): Resource['use'] | undefined {
  if (initiatorType !== 'link' && initiatorType !== 'other') return USES[initiatorType];
  // Preloads and imports do not say what they are for.
  const path = name.replace(/[?#].*/s, '');
  if (/\.[cm]?[jt]sx?$/i.test(path)) return 'script';
  if (/\.css$/i.test(path)) return 'stylesheet';
  return /\.(woff2?|[ot]tf|png|jpe?g|gif|webp|avif|svg)$/i.test(path) ? 'static' : undefined;
}

function shownFiles(): Map<string, Resource['use'] | 'private'> {
  const uses = new Map<string, Resource['use'] | 'private'>();
  for (const { href } of document.styleSheets) if (href) uses.set(href, 'stylesheet');
  for (const image of document.images) {
    const url = image.currentSrc || image.src;
    if (!url.startsWith('http')) continue;
    if (isPrivate(image)) uses.set(url, uses.get(url) ?? 'private');
    else if (image.naturalWidth > 0) uses.set(url, 'image');
  }
  return uses;
}
