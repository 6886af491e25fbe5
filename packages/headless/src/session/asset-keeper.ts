import {
  isEvaluatedModule,
  MAX_ASSET_BYTES,
  MAX_BUNDLES,
  MAX_SESSION_ASSET_BYTES,
  scriptsNamedBy,
} from '@peek/protocol/assets';
import type { Entry, EntryOf } from '@peek/protocol/entries';
import { messageOf } from '@peek/protocol/errors';
import { findScripts, namesUnseenScripts } from '@peek/protocol/find-scripts';
import { inlineScriptsOf } from '@peek/protocol/inline-scripts';
import { webOrigin } from '@peek/protocol/origins';
import { redactScript, redactSourceMap } from '@peek/protocol/redact/script';
import { redactUrl } from '@peek/protocol/redact/url';
import { sourceMapJson, sourceMapUrl } from '@peek/protocol/source-map-url';
import type { Page, Request, Response } from 'playwright-core';
import { within } from '../within';
import type { SessionStore } from './session-store';

type Asset = Pick<EntryOf<'asset'>, 'ts' | 'url' | 'type' | 'contentType'>;

const MAX_REMEMBERED_SCRIPTS = 5_000;
const FETCH_LIMIT_MS = 10_000;

/** Keeps the files that a replay needs as they load, and a script with its map once an error names it. */
export class AssetKeeper {
  /** Scripts that no error has named yet. Their text stays in the browser until one does. */
  private readonly scripts = new Map<string, { response: Response; ts: number }>();
  private readonly working = new Set<Promise<unknown>>();
  private readonly sizes = new Map<string, number>();
  private bytes = 0;

  constructor(
    private readonly page: Page,
    private readonly store: SessionStore,
  ) {}

  /** `ts` is when the request began. */
  offer(response: Response, ts: number): void {
    const type = response.request().resourceType();
    if (type === 'script' || type === 'document') {
      this.scripts.set(redactUrl(response.url()), { response, ts });
      if (this.scripts.size > MAX_REMEMBERED_SCRIPTS)
        this.scripts.delete(this.scripts.keys().next().value ?? '');
    }
    if (type !== 'stylesheet' && type !== 'image' && type !== 'font') return;
    const contentType = response.headers()['content-type'];
    const body = response.body();
    // The DOM names a redirected file by its first URL.
    for (let hop: Request | null = response.request(); hop; hop = hop.redirectedFrom())
      this.track(this.keep({ ts, url: redactUrl(hop.url()), type, contentType }, body));
  }

  keepScriptsOf(entries: Entry[]): void {
    const named = entries.flatMap(scriptsNamedBy);
    const bundles = named.some(isEvaluatedModule) ? [...this.scripts.keys()].slice(-MAX_BUNDLES) : [];
    this.keepScripts([...named, ...bundles]);
    for (const entry of entries) {
      if (!namesUnseenScripts(entry)) continue;
      const scripts = new Map(
        [...this.scripts].filter(([, { response }]) => response.request().resourceType() === 'script'),
      );
      const read = async (url: string) => scripts.get(url)?.response.text();
      this.track(
        findScripts(entry, [...scripts.keys()].reverse(), read).then((urls) => this.keepScripts(urls)),
      );
    }
  }

  /** Resolves once the files that are being read are stored. */
  async stored(): Promise<void> {
    // A search for a script ends by starting to store it.
    await within(
      FETCH_LIMIT_MS,
      Promise.allSettled(this.working).then(() => Promise.allSettled(this.working)),
    );
  }

  private keepScripts(urls: string[]): void {
    for (const url of urls) {
      const script = this.scripts.get(url);
      this.scripts.delete(url);
      if (script) this.track(this.keepScript(url, script.response, script.ts));
    }
  }

  private async keepScript(url: string, response: Response, ts: number): Promise<void> {
    const inline = response.request().resourceType() === 'document';
    const { concealer } = this.store;
    const body = response
      .text()
      .then((text) =>
        Buffer.from(inline ? concealer.text(inlineScriptsOf(text)) : redactScript(text, concealer.code)),
      );
    await this.keep({ ts, url, type: 'script' }, body);
    const header = response.headers().sourcemap;
    const mapUrl = sourceMapUrl((await body).toString(), response.url(), header);
    const origin = webOrigin(mapUrl);
    if (!mapUrl || !origin || origin !== webOrigin(response.url())) return;
    await this.keep({ ts, url: header ? `${url}.map` : mapUrl, type: 'source-map' }, this.fetchMap(mapUrl));
  }

  private async fetchMap(url: string): Promise<Buffer> {
    const reply = await this.page.request.get(url, { maxRedirects: 0, timeout: FETCH_LIMIT_MS });
    const json = sourceMapJson(await reply.text());
    await reply.dispose();
    if (json === undefined) throw new Error(`the reply (${reply.status()}) is not a source map`);
    return Buffer.from(redactSourceMap(json, this.store.concealer.code));
  }

  private async keep(asset: Asset, body: Promise<Buffer>): Promise<void> {
    try {
      const content = await body;
      // The store holds equal content once, however often it is loaded.
      const added = this.sizes.get(asset.url) === content.length ? 0 : content.length;
      if (content.length > MAX_ASSET_BYTES) throw new Error('it is too large');
      if (this.bytes + added > MAX_SESSION_ASSET_BYTES) throw new Error("the session's assets are too large");
      this.bytes += added;
      this.sizes.set(asset.url, content.length);
      this.store.add([{ kind: 'asset', ...asset, base64: content.toString('base64') }]);
    } catch (error) {
      if (!this.sizes.has(asset.url))
        this.store.add([{ kind: 'asset', ...asset, missing: messageOf(error).split('\n')[0] }]);
    }
  }

  private track(work: Promise<unknown>): void {
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.working.delete(done));
    this.working.add(done);
  }
}
