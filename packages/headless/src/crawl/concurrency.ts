import { availableParallelism } from 'node:os';
import { setting } from '../session/limits';

/** How many pages a crawl opens at once. One more than the cores, since a page spends some of its time waiting. */
export function crawlConcurrency(): number {
  return Math.min(16, Math.ceil(setting('PEEK_CRAWL_CONCURRENCY', Math.min(4, availableParallelism() + 1))));
}
