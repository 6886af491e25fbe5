import type { Resource } from './messages';
import { privateImages } from './private-images';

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
  /** Files from before this moment were loaded while nothing watched the network. */
  private readonly watchedFrom = document.readyState === 'loading' ? 0 : performance.now();
  private readonly reported = new Map<string, Resource>();
  /** The browser loads images ahead of the parser, before their markup can say that they are private. */
  private readonly held: Resource[] = [];
  private readonly observer = new PerformanceObserver((list) => this.observed(list.getEntries()));

  constructor(
    private readonly report: (resources: Resource[]) => void,
    private readonly onEnded: (from: number, to: number) => void,
    signal: AbortSignal,
  ) {
    this.observer.observe({ type: 'resource', buffered: true });
    document.addEventListener('readystatechange', () => this.add([]), { signal });
    signal.addEventListener('abort', () => this.observer.disconnect());
  }

  reportPending(): void {
    this.observed(this.observer.takeRecords());
  }

  /** For a worker that knows none of them. */
  reportAll(): void {
    this.report([...this.reported.values()]);
    this.addTimings(performance.getEntriesByType('navigation'));
    this.reportPending();
    // The browser's list of earlier loads stops at 250 files, and the page can clear it.
    const ts = Date.now();
    this.add([...shownFiles()].map(([url, use]) => ({ url, use, loaded: true, ts })));
  }

  add(resources: Resource[]): void {
    const isImage = ({ use }: Resource): boolean => use === 'image' || use === 'static';
    const due = resources.filter((resource) => !isImage(resource));
    for (const resource of resources) if (isImage(resource)) this.held.push(resource);
    if (this.held.length > 0 && document.readyState !== 'loading') {
      const hidden = privateImages();
      for (const image of this.held.splice(0)) if (!hidden.has(image.url)) due.push(image);
    }
    for (const resource of due)
      if (this.reported.size < MAX_REMEMBERED) this.reported.set(resource.url, resource);
    if (due.length > 0) this.report(due);
  }

  private observed(entries: PerformanceEntry[]): void {
    this.addTimings(entries);
    let [from, to] = [Infinity, Infinity];
    for (const { initiatorType, startTime, responseEnd } of entries as PerformanceResourceTiming[]) {
      // The page's own recorder has these.
      if (initiatorType === 'fetch' || initiatorType === 'xmlhttprequest') continue;
      from = Math.min(from, startTime);
      to = Math.min(to, responseEnd);
    }
    // `timeOrigin` falls behind the clock while the machine sleeps.
    const origin = Date.now() - performance.now();
    if (from < Infinity) this.onEnded(Math.floor(origin + from), origin + to);
  }

  private addTimings(entries: PerformanceEntry[]): void {
    let shown: ReturnType<typeof shownFiles> | undefined;
    const resources = (entries as PerformanceResourceTiming[]).flatMap((entry) => {
      const { name: url, responseStatus: status, startTime, initiatorType, decodedBodySize } = entry;
      if (['fetch', 'xmlhttprequest', 'beacon'].includes(initiatorType)) return [];
      shown ??= shownFiles();
      const use = shown.get(url) ?? useOf(entry);
      if (!use || (status >= 400 && use !== 'document')) return [];
      // A blocked load is listed like a successful one from another origin, with status 0.
      const loaded = status > 0 || shown.has(url) || startTime < this.watchedFrom;
      const ts = Math.round(performance.timeOrigin + startTime);
      return { url, use, loaded, ts, size: decodedBodySize || undefined };
    });
    this.add(resources);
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

function shownFiles(): Map<string, Resource['use']> {
  const uses = new Map<string, Resource['use']>();
  for (const { href } of document.styleSheets) if (href) uses.set(href, 'stylesheet');
  for (const { naturalWidth, currentSrc } of document.images)
    if (naturalWidth > 0 && currentSrc.startsWith('http')) uses.set(currentSrc, 'image');
  return uses;
}
