import type { CDPSession, Page, Route } from 'playwright-core';
import { newContext } from '../browser';

/** How long a spare page, some tens of megabytes, waits for the next replay. */
const KEEP_SPARE_MS = 5 * 60_000;

/** A page that can reach no network: each of its requests is answered by `answer`. */
export interface Stage {
  page: Page;
  cdp: CDPSession;
  answer: (route: Route) => Promise<void>;
}

let spare: { stage: Promise<Stage | undefined>; timer: NodeJS.Timeout } | undefined;

/** The page of the last replay where there is one, since starting a renderer costs more than most rebuilds. */
export async function takeStage(): Promise<Stage> {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  const stage = await taken?.stage;
  return stage && !stage.page.isClosed() ? stage : createStage();
}

export function releaseStage(stage: Stage): void {
  stage.answer = refuse;
  if (spare) {
    void discard(stage);
    return;
  }
  const timer = setTimeout(() => {
    spare = undefined;
    void discard(stage);
  }, KEEP_SPARE_MS).unref();
  const blank = stage.page.goto('about:blank', { waitUntil: 'commit', timeout: 2_000 });
  spare = {
    stage: blank.then(
      () => stage,
      () => discard(stage),
    ),
    timer,
  };
}

async function createStage(): Promise<Stage> {
  const context = await newContext({
    serviceWorkers: 'block',
    acceptDownloads: false,
    // Nothing can listen on port 0. Whatever passes by the route, such as a preconnect, ends here, its name unresolved.
    proxy: { server: 'http://127.0.0.1:0' },
  });
  const page = await context.newPage();
  const stage: Stage = { page, cdp: await context.newCDPSession(page), answer: refuse };
  // The page may be gone before a request is answered.
  await context.route('**/*', (route) => stage.answer(route).catch(() => undefined));
  return stage;
}

function refuse(route: Route): Promise<void> {
  return route.abort();
}

async function discard({ page }: Stage): Promise<undefined> {
  await page
    .context()
    .close()
    .catch(() => undefined);
}
