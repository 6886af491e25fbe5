import type { PageLink } from '@peek/injected/page-facts';
import type { LeftOut } from '@peek/protocol/report';
import { Frontier, type Target } from './frontier';
import type { Refusal, Site } from './link-rules';

/** Redirects and files use no page up, so without this a site of them would have no end. */
const VISITS_PER_PAGE = 5;

export interface Arrival<Page> {
  /** Where it ended up. */
  url: string;
  links: PageLink[];
  page: Page;
}

export type Visit<Page> = Arrival<Page> | { refusal: Refusal };

export interface CrawlOptions<Page> extends Site {
  maxPages: number;
  maxDepth: number;
  concurrency: number;
  /** `isCounted` tells of a page that the crawl has already, which need not be looked at again. */
  visit(url: string, isCounted: (url: string) => boolean): Promise<Visit<Page>>;
  /** Called in breadth-first order, whichever visit ends first. */
  onPage(page: Page, target: Target): void;
}

/** A breadth-first walk of one origin, whose pages and their order do not depend on timing. */
export class Crawl<Page> {
  private readonly frontier: Frontier;
  /** Begun and not yet counted, oldest first. */
  private readonly open: { target: Target; visit: Promise<Visit<Page>>; ended: boolean }[] = [];
  private pages = 0;
  private visits = 0;

  constructor(private readonly options: CrawlOptions<Page>) {
    this.frontier = new Frontier(options, options.maxDepth);
  }

  get queued(): number {
    return Math.min(this.frontier.waiting + this.open.length, this.options.maxPages - this.pages);
  }

  leftOut(unvisited?: LeftOut['reason']): LeftOut[] {
    return this.frontier.leftOut(unvisited);
  }

  /** Goes on from a first page, which told the origin. A visit that throws ends the crawl. */
  async run(first: Arrival<Page>, seeds: string[]): Promise<void> {
    const { frontier, open } = this;
    this.count({ url: first.url, depth: 0, linkedFrom: [] }, first);
    frontier.add(
      seeds.map((url) => ({ url, texts: [] })),
      'sitemap',
      1,
    );
    for (this.begin(); open.length > 0; this.begin()) {
      await Promise.race(open.filter(({ ended }, at) => !ended || at === 0).map(({ visit }) => visit));
      while (open[0]?.ended) {
        const [{ target, visit }] = open.splice(0, 1) as [(typeof open)[number]];
        this.count(target, await visit);
      }
    }
  }

  private begin(): void {
    const { maxPages, concurrency, visit } = this.options;
    const { frontier, open } = this;
    while (
      open.filter(({ ended }) => !ended).length < concurrency &&
      this.pages + open.length < maxPages &&
      this.visits < (maxPages + 10) * VISITS_PER_PAGE
    ) {
      const target = frontier.take();
      if (!target) return;
      this.visits++;
      const begun = {
        target,
        ended: false,
        visit: visit(target.url, (url) => !!frontier.find(url)?.visited),
      };
      const end = (): void => {
        begun.ended = true;
      };
      begun.visit.then(end, end);
      open.push(begun);
    }
  }

  private count(target: Target, visit: Visit<Page>): void {
    if (target.visited || target.refusal) return;
    if ('refusal' in visit) target.refusal = visit.refusal;
    else if (this.frontier.find(visit.url)?.visited)
      target.refusal = { reason: 'duplicate', detail: visit.url };
    else {
      this.pages++;
      this.frontier.arrive(target, visit.url);
      this.frontier.add(visit.links, visit.url, target.depth + 1);
      this.options.onPage(visit.page, target);
    }
  }
}
