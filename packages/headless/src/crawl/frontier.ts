import type { PageLink } from '@peek/injected/page-facts';
import { webOrigin } from '@peek/protocol/origins';
import { pageKey } from '@peek/protocol/page-key';
import type { LeftOut } from '@peek/protocol/report';
import { type Refusal, refusalOf, type Site, withoutJump } from './link-rules';

const MAX_URLS = 50_000;
const MAX_REFERRERS = 5;

export interface Target {
  url: string;
  depth: number;
  linkedFrom: string[];
  /** Why it is no page of the crawl. A later link can still give it one. */
  refusal?: Refusal;
  /** It is a page of the crawl, or the address that one was reached by. */
  visited?: true;
}

/** Every URL that a crawl has met, once, in the order of meeting. */
export class Frontier {
  private readonly known = new Map<string, Target>();
  private readonly queue: Target[] = [];
  private taken = 0;

  constructor(
    private readonly site: Site,
    private readonly maxDepth: number,
  ) {}

  get waiting(): number {
    return this.queue.length - this.taken;
  }

  add(links: PageLink[], from: string, depth: number): void {
    for (const link of links) {
      if (!webOrigin(link.url)) continue;
      const url = link.strayFragment ? link.url : withoutJump(link.url);
      const refusal = refusalOf({ ...link, url }, this.site);
      const key = refusal?.reason === 'external' ? url : pageKey(url);
      let target = this.known.get(key);
      if (!target) {
        if (this.known.size >= MAX_URLS) continue;
        target = { url, depth, linkedFrom: [] };
        target.refusal = refusal ?? (depth > this.maxDepth ? { reason: 'maxDepth' } : undefined);
        this.known.set(key, target);
        if (!target.refusal) this.queue.push(target);
      }
      // An icon may lead where the words "Sign out" do.
      if (refusal?.reason === 'destructive' && !target.visited) target.refusal = refusal;
      const { linkedFrom } = target;
      if (linkedFrom.length < MAX_REFERRERS && !linkedFrom.includes(from)) linkedFrom.push(from);
    }
  }

  take(): Target | undefined {
    while (this.waiting > 0) {
      const target = this.queue[this.taken++] as Target;
      if (!target.refusal && !target.visited) return target;
    }
    return undefined;
  }

  /** What is known of a URL of the site. */
  find(url: string): Target | undefined {
    return this.known.get(pageKey(url));
  }

  /** Notes that `target` turned out to be the page at `url`. */
  arrive(target: Target, url: string): void {
    const landed = this.find(url) ?? { ...target, url };
    this.known.set(pageKey(url), landed);
    for (const each of [target, landed]) Object.assign(each, { visited: true, refusal: undefined });
  }

  /** `unvisited` is the reason for those that nothing stood against. */
  leftOut(unvisited?: LeftOut['reason']): LeftOut[] {
    return [...this.known.values()].flatMap(({ url, visited, refusal }) => {
      const why = refusal ?? (unvisited && { reason: unvisited });
      return why && !visited ? [{ url, ...why }] : [];
    });
  }
}
