import { pageBundle } from '../page-bundle';
import type { PageView } from '../page-view';
import { within } from '../within';
import type { GatherApi } from './inspected-frame';

const MAX_WAIT_MS = 2_000;
const POLL_MS = 100;
/** An older request with no answer is a long poll, which the page does not wait for either. */
const RECENT_MS = 30_000;

/** Waits briefly for a running page's load, fonts and requests. Says whether it came to rest; a replay always has. */
export async function settlePage(view: PageView): Promise<boolean> {
  if (view.kind === 'replay') return true;
  const stopAt = Date.now() + MAX_WAIT_MS;
  if (!(await within(MAX_WAIT_MS, loaded(view)))) return false;
  while (isBusy(view)) {
    if (Date.now() >= stopAt) return false;
    await view.page.waitForTimeout(POLL_MS);
  }
  return true;
}

async function loaded({ root }: PageView): Promise<true> {
  await root.waitForLoadState('load');
  await (await pageBundle<GatherApi>(root, 'gather')).evaluate((api) => api.fontsSettled());
  return true;
}

function isBusy({ recording, ts }: PageView): boolean {
  const from = Math.max(recording.loadAt(ts)?.ts ?? 0, ts - RECENT_MS);
  const tags = ['fetch', 'xhr', 'script', 'stylesheet', 'image', 'font'];
  return recording
    .rows('request', { from, tags, newestFirst: true, limit: 50 })
    .some(({ status, failure, aborted }) => status === undefined && failure === undefined && !aborted);
}
