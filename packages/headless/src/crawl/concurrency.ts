import { availableParallelism } from 'node:os';
import { browserEndpoints } from '../browsers/endpoints';
import { setting } from '../session/limits';

/** How many pages a crawl opens at once. For each browser, one more than the cores, since a page spends some of its time waiting. */
export function crawlConcurrency(): number {
  const usual = Math.min(4, availableParallelism() + 1) * Math.max(1, browserEndpoints().length);
  return Math.min(16, Math.ceil(setting('PEEK_CRAWL_CONCURRENCY', usual)));
}
