import {
  isEvaluatedModule,
  MAX_BUNDLES,
  MAX_SESSION_ASSET_BYTES,
  type StaticType,
} from '@peek/protocol/assets';
import type { Concealer } from '@peek/protocol/conceal/concealer';
import type { Entry, EntryOf } from '@peek/protocol/entries';
import { messageOf } from '@peek/protocol/errors';
import { findScripts } from '@peek/protocol/find-scripts';
import { redactStyle } from '@peek/protocol/redact/attributes';
import { clip } from '@peek/protocol/text';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { recordedUrl } from '../requests/describe-request';
import { download } from './download';
import { fetchScript, fetchSourceMap } from './fetch-script';
import { fetchStatic } from './fetch-static';
import type { Content, LoadedFile } from './loaded-file';

type Asset = EntryOf<'asset'>;
type Slot = Pick<Asset, 'ts' | 'url' | 'type'>;

interface Owner {
  store(asset: Asset): Promise<void>;
  onStylesheet(css: string, sheet: LoadedFile): void;
  onProgress(): void;
  concealer(): Concealer;
}

const MAX_FILES = 5_000;
const MAX_WAITING = 2_000;
const MAX_LABEL_CHARS = 200;

/** The files of one session: what its tab loaded, and which versions are stored. Files go by their recorded URL. */
export class SessionAssets {
  private readonly statics = new LRUCache<string, LoadedFile>({ max: MAX_FILES });
  private readonly scripts = new LRUCache<string, LoadedFile & { isDocument: boolean; asked?: true }>({
    max: MAX_FILES,
  });
  /** The hash of the version last stored, or why there is none. */
  private readonly versions = new LRUCache<string, string>({ max: MAX_FILES });
  /** Separate queues, so that an error's script does not wait behind a gallery. */
  private readonly queues = { statics: pLimit(4), scripts: pLimit(4), searches: pLimit(1) };
  private bytes = 0;
  working = 0;

  constructor(private readonly owner: Owner) {}

  hasStatic(url: string): boolean {
    return this.statics.has(recordedUrl(url));
  }

  /** `mayDiffer`: the tab got it from the server just now, so it can be a new version. */
  keepStatic(url: string, file: LoadedFile, type: StaticType, mayDiffer: boolean): void {
    const name = recordedUrl(url);
    const known = this.statics.get(name);
    const same = !mayDiffer || (known?.ts ?? 0) >= file.ts || (file.etag && file.etag === known?.etag);
    if (known?.url === file.url && same) return;
    this.statics.set(name, file);
    const slot = { ts: file.ts, url: name, type };
    if (this.queues.statics.pendingCount >= MAX_WAITING) {
      this.owner.store({ kind: 'asset', ...slot, missing: 'too many files loaded at once' });
      return;
    }
    this.run('statics', async () => {
      const content = await this.keep(slot, fetchStatic(file.url, type));
      if (content?.type === 'stylesheet') this.owner.onStylesheet(await content.body.text(), file);
    });
  }

  /** A script is only fetched once an error or an element leads to it. */
  noteScript(url: string, file: LoadedFile, isDocument: boolean, mayDiffer: boolean): void {
    const name = recordedUrl(url);
    const known = this.scripts.get(name);
    if (!known || mayDiffer || known.etag !== (file.etag ?? known.etag))
      this.scripts.set(name, { ...file, isDocument });
    else known.size = file.size ?? known.size;
  }

  keepScriptsNamed(urls: string[], ts: number): void {
    const bundles = urls.some(isEvaluatedModule)
      ? [...this.scripts].filter(([, file]) => !file.isDocument).sort(([, a], [, b]) => b.ts - a.ts)
      : [];
    for (const url of [...urls, ...bundles.slice(0, MAX_BUNDLES).map(([name]) => name)])
      this.keepScript(url, ts);
  }

  /** For an element's component and handler. Only the scripts that hold them are stored. */
  keepScriptsBehind(entry: Entry): void {
    const loaded = [...this.scripts]
      .filter(([, file]) => !file.isDocument)
      .sort(([, a], [, b]) => b.ts - a.ts);
    const files = new Map(loaded);
    const read = async (name: string) => (await download(files.get(name)?.url ?? '', '*/*')).body.text();
    this.run('searches', async () => {
      for (const url of await findScripts(entry, [...files.keys()], read)) this.keepScript(url, entry.ts);
    });
  }

  private keepScript(url: string, ts: number): void {
    const file = this.scripts.get(recordedUrl(url));
    if (!file || file.asked) return;
    file.asked = true;
    const name = clip(url, 8_192);
    this.run('scripts', async () => {
      const script = await this.keep(
        { ts, url: name, type: 'script' },
        fetchScript(name, file, file.isDocument, this.owner.concealer()),
      );
      if (script?.map)
        await this.keep(
          { ts, url: clip(script.map.storedAs, 8_192), type: 'source-map' },
          fetchSourceMap(script.map.url, this.owner.concealer()),
        );
    });
  }

  private run(queue: keyof SessionAssets['queues'], work: () => Promise<unknown>): void {
    this.working++;
    this.queues[queue](work).finally(() => {
      this.working--;
      this.owner.onProgress();
    });
  }

  private async keep<C extends Content & { type?: StaticType }>(
    slot: Slot,
    fetching: Promise<C>,
  ): Promise<C | undefined> {
    try {
      const content = await fetching;
      const { contentType, type = slot.type } = content;
      const body = type === 'stylesheet' ? await maskSheet(content.body) : content.body;
      const hash = new Uint32Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer())).join();
      if (this.versions.get(slot.url) === hash) return content;
      if (this.bytes + body.size > MAX_SESSION_ASSET_BYTES)
        throw new Error("the session's assets are too large");
      this.bytes += body.size;
      this.versions.set(slot.url, hash);
      const label = contentType && clip(contentType, MAX_LABEL_CHARS);
      await this.owner.store({
        kind: 'asset',
        ...slot,
        type,
        contentType: label,
        base64: await base64Of(body),
      });
      return content;
    } catch (error) {
      // An older stylesheet serves a replay better than none, but an older script would name the wrong line.
      if (this.versions.has(slot.url) && slot.type !== 'script' && slot.type !== 'source-map')
        return undefined;
      const missing = clip(messageOf(error), MAX_LABEL_CHARS);
      this.versions.set(slot.url, missing);
      await this.owner.store({ kind: 'asset', ...slot, missing });
      return undefined;
    }
  }
}

/** A sheet with nothing to mask keeps its bytes, whatever their encoding. */
async function maskSheet(sheet: Blob): Promise<Blob> {
  const css = await sheet.text();
  const masked = redactStyle(css);
  return masked === css ? sheet : new Blob([masked]);
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
