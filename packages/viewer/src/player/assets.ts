import { groupBy } from '@peek/protocol/group-by';
import type { Overview } from '@peek/protocol/viewer-calls';
import type { Ask } from '../data/ask';
import { bytesOf } from '../data/bytes-of';
import { rewriteCss } from './rewrite-css';

/** This also ends a loop of imports. */
const MAX_IMPORT_DEPTH = 5;

/** What an address is used for. A `sprite` is an SVG that `<use>` points into. */
export type Use = 'stylesheet' | 'file' | 'sprite';

/** Where and when an address was named. */
export interface Naming {
  base: string;
  ts: number;
  depth?: number;
}

/** Gives a session's stored files addresses that need no network. */
export class Assets {
  private readonly versions: Map<string, Overview['assets']>;
  private readonly made = new Map<string, Promise<string>>();

  constructor(
    private readonly ask: Ask,
    private readonly overview: Overview,
  ) {
    this.versions = groupBy(overview.assets, ({ url }) => url);
  }

  /** Undefined for a file that the recording does not hold. */
  async addressOf(named: string, use: Use, { base, ts, depth = 0 }: Naming): Promise<string | undefined> {
    if (/^\s*(#|data:)/i.test(named)) return named;
    const against = URL.canParse(base) ? base : undefined;
    if (!URL.canParse(named, against) || depth > MAX_IMPORT_DEPTH) return undefined;
    const { href, hash } = new URL(named, against);
    const url = href.replace(/#.*/s, '');
    const versions = this.versions.get(url);
    const version = versions?.findLast((each) => each.ts <= ts) ?? versions?.[0];
    // rrweb makes a reference into the page itself absolute.
    if (!version) return hash && url === base.replace(/#.*/s, '') ? hash : undefined;
    const key = [use, depth, version.ts, url].join(' ');
    const made = this.made.get(key) ?? this.make(version, use, depth);
    this.made.set(key, made);
    return (await made) + hash;
  }

  css(text: string, naming: Naming): Promise<string> {
    const deeper = { ...naming, depth: (naming.depth ?? 0) + 1 };
    return rewriteCss(text, (url, imported) =>
      imported
        ? this.addressOf(url, 'stylesheet', deeper)
        : this.addressOf(url, 'file', { ...naming, depth: 0 }),
    );
  }

  release(): void {
    for (const made of this.made.values()) made.then(URL.revokeObjectURL, () => undefined);
  }

  private async make({ url, ts }: Overview['assets'][number], use: Use, depth: number): Promise<string> {
    const { contentType, base64 } = await this.ask('asset', { session: this.overview.info.id, url, ts });
    const isSvg = /svg/i.test(contentType);
    // Opened by itself, a blob would have the viewer's origin, and this has none. `<use>` takes no such address.
    if (isSvg && use === 'file') return `data:image/svg+xml;base64,${base64}`;
    const bytes = bytesOf(base64);
    if (use === 'stylesheet') {
      const css = await this.css(new TextDecoder().decode(bytes), { base: url, ts, depth });
      return URL.createObjectURL(new Blob([css], { type: 'text/css;charset=utf-8' }));
    }
    // Browsers tell pictures and fonts by their content, so no recorded type is trusted.
    return URL.createObjectURL(
      new Blob([bytes], { type: isSvg ? 'image/svg+xml' : 'application/octet-stream' }),
    );
  }
}
