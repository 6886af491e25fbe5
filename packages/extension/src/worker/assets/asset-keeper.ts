import { filesNamedBy, type StaticType, scriptsNamedBy, staticTypeOf } from '@peek/protocol/assets';
import type { Entry, EntryOf } from '@peek/protocol/entries';
import { namesUnseenScripts } from '@peek/protocol/find-scripts';
import { webOrigin } from '@peek/protocol/origins';
import { LRUCache } from 'lru-cache';
import type { Resource } from '../../relay/messages';
import type { Journal } from '../journal';
import type { Outbox } from '../outbox';
import { withoutFragment } from '../requests/describe-request';
import { Signal } from '../signal';
import type { TabSession } from '../tab-session';
import type { LoadedFile } from './loaded-file';
import { SessionAssets } from './session-assets';

const MAX_VERDICTS = 10_000;
const MAX_NAMINGS = 20;
/** Files wait while the backlog is above this, so that they never crowd events out of it. */
const ROOM_CHARS = 16_000_000;

export interface BrowserLoad {
  url: string;
  redirectedFrom: string[];
  ts: number;
  type: EntryOf<'request'>['type'];
  /** The document that loaded it. Chrome may not know it yet, just after a navigation. */
  documentId?: string;
  inFrame: boolean;
  /** A GET that gave content. */
  repeatable: boolean;
  fromCache: boolean;
  headers: Record<string, string>;
}

/** Decides which files are fetched: only those that Chrome says the tab itself loaded. */
export class AssetKeeper {
  /** Only a page's relay can tell whether an image is marked private. */
  readonly imageLoaded = new Signal<
    Pick<BrowserLoad, 'documentId' | 'inFrame'> & { tabId: number; image: Resource }
  >();
  private readonly bySession = new WeakMap<TabSession, SessionAssets>();
  /** The scripts that a session's latest errors named. */
  private readonly named = new WeakMap<TabSession, { urls: string[]; ts: number }[]>();
  /** What the network last showed of a URL, which the page's own list of loads does not say. */
  private readonly verdicts = new LRUCache<string, LoadedFile | 'refused'>({ max: MAX_VERDICTS });
  /** The URLs whose first verdict is on its way, each with the pages that reported it sooner. */
  private readonly awaited = new LRUCache<string, Map<TabSession, Resource>>({ max: MAX_VERDICTS });
  private readonly progress = new Signal();

  constructor(
    private readonly journal: Journal,
    private readonly outbox: Outbox,
  ) {}

  browserAsked(url: string, type: BrowserLoad['type']): void {
    if (isStaticType(type) && !this.verdicts.has(url) && !this.awaited.has(url))
      this.awaited.set(url, new Map());
  }

  browserLoaded(session: TabSession, load: BrowserLoad): void {
    const { url, ts, type, headers, fromCache, documentId, inFrame } = load;
    const isStatic = isStaticType(type);
    if (!isStatic && type !== 'script' && type !== 'document') return;
    const fits = !isStatic || (staticTypeOf(url, headers['content-type'], type) && !isTrackingPixel(load));
    const file = load.repeatable && fits ? { url, ts, etag: headers.etag } : 'refused';
    const assets = this.of(session);
    // The DOM names a redirected file by its first URL.
    for (const name of type === 'document' ? [url] : [...load.redirectedFrom, url]) {
      this.verdicts.set(name, file);
      const early = this.awaited.get(name) ?? [];
      this.awaited.delete(name);
      for (const [reporter, resource] of early) this.pageLoaded(reporter, [resource]);
      if (file === 'refused') continue;
      if (!isStatic) assets.noteScript(name, file, type === 'document', !fromCache);
      else if (type === 'image' && !assets.hasStatic(name))
        this.imageLoaded.emit({
          tabId: session.tabId,
          documentId,
          inFrame,
          image: { url: name, ts, use: type, loaded: true },
        });
      else assets.keepStatic(name, file, type, !fromCache);
    }
  }

  pageLoaded(session: TabSession, resources: Resource[]): void {
    const assets = this.of(session);
    for (const resource of resources) {
      const { ts, use, loaded, size } = resource;
      const url = withoutFragment(resource.url);
      if (this.awaited.get(url)?.set(session, resource)) continue;
      const verdict = this.verdicts.get(url) ?? (loaded && webOrigin(url) ? { url, ts } : 'refused');
      if (verdict === 'refused') continue;
      const file = { ...verdict, ts: Math.max(0, ts), size };
      if (use === 'script' || use === 'document') assets.noteScript(url, file, use === 'document', false);
      else assets.keepStatic(url, file, use === 'static' ? (staticTypeOf(url) ?? 'image') : use, false);
    }
  }

  keepScriptsOf(session: TabSession, entries: Entry[]): void {
    for (const entry of entries) {
      if (namesUnseenScripts(entry)) this.of(session).keepScriptsBehind(entry);
      const urls = scriptsNamedBy(entry);
      if (urls.length === 0) continue;
      this.of(session).keepScriptsNamed(urls, entry.ts);
      this.named.set(session, [
        ...(this.named.get(session) ?? []).slice(-MAX_NAMINGS),
        { urls, ts: entry.ts },
      ]);
    }
  }

  /** For the errors that a session got before its page had said which scripts are its own. */
  keepScriptsAgain(session: TabSession, from: number): void {
    for (const { urls, ts } of this.named.get(session) ?? [])
      if (ts >= from) this.of(session).keepScriptsNamed(urls, ts);
  }

  /** For a session whose stored files are gone. */
  forget(session: TabSession): void {
    this.bySession.delete(session);
  }

  /** Resolves once one session, or every one, has no file on its way. */
  settled(sessionId: string | undefined, timeoutMs: number): Promise<void> {
    const sessions = this.journal.open().filter(({ id }) => !sessionId || id === sessionId);
    return this.progress.until(
      () => sessions.every((session) => !this.bySession.get(session)?.working),
      timeoutMs,
    );
  }

  /** The page's list leaves out what a stylesheet of another origin loaded, and the network the memory cache. */
  private keepFilesOf(session: TabSession, css: string, sheet: LoadedFile): void {
    const resources = filesNamedBy(css, sheet.url).map(
      ({ url, imported }): Resource => ({
        url,
        ts: sheet.ts,
        use: imported ? 'stylesheet' : 'static',
        loaded: imported && webOrigin(url) === webOrigin(sheet.url),
      }),
    );
    this.pageLoaded(session, resources);
  }

  private of(session: TabSession): SessionAssets {
    const assets =
      this.bySession.get(session) ??
      new SessionAssets({
        store: (asset) => this.store(session, asset),
        onStylesheet: (css, sheet) => this.keepFilesOf(session, css, sheet),
        onProgress: () => this.progress.emit(),
        concealer: () => this.journal.typed.at(session),
      });
    this.bySession.set(session, assets);
    return assets;
  }

  private async store(session: TabSession, asset: EntryOf<'asset'>): Promise<void> {
    const hasRoom = (): boolean => this.journal.backlog < ROOM_CHARS;
    while (!hasRoom()) await this.outbox.changed.until(hasRoom);
    this.journal.append(session, [asset], asset.url.length + (asset.base64?.length ?? 0));
  }
}

function isStaticType(type: BrowserLoad['type']): type is StaticType {
  return type === 'stylesheet' || type === 'image' || type === 'font';
}

/** Asking for one again would count the visit twice. */
function isTrackingPixel({ url, type, headers }: BrowserLoad): boolean {
  const tiny = Number(headers['content-length']) < 100;
  return (
    type === 'image' && tiny && url.includes('?') && /no-(store|cache)/.test(headers['cache-control'] ?? '')
  );
}
