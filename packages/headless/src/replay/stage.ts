import type { Page, Route } from 'playwright-core';
import { NO_NETWORK, newContext } from '../browser';
import { confinement } from '../confinement';
import { keepBundlesCompiled, pageBundle } from '../page-bundle';
import { within } from '../within';

/** How long a spare page, some tens of megabytes, waits for the next replay. */
const KEEP_SPARE_MS = 5 * 60_000;
const EMPTIES_MS = 2_000;

/** A page that can reach no network: each of its requests is answered by `answer`. */
export interface Stage {
  page: Page;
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
  // On a shared server, the next replay may be another client's.
  if (spare || confinement()) {
    void discard(stage);
    return;
  }
  const timer = setTimeout(() => {
    spare = undefined;
    void discard(stage);
  }, KEEP_SPARE_MS).unref();
  spare = { stage: emptied(stage), timer };
}

/** An empty document asks for nothing more, and costs far less than going to a blank page. */
async function emptied(stage: Stage): Promise<Stage | undefined> {
  const emptying = pageBundle<typeof import('@peek/injected/bundles/replay')>(stage.page, 'replay')
    .then((bundle) => bundle.evaluate((api) => api.clearMoment()))
    .then(() => stage);
  return (await within(EMPTIES_MS, emptying)) ?? discard(stage);
}

async function createStage(): Promise<Stage> {
  const context = await newContext({
    serviceWorkers: 'block',
    acceptDownloads: false,
    // For whatever passes by the route, such as a preconnect.
    proxy: NO_NETWORK,
  });
  const page = await context.newPage();
  await keepBundlesCompiled(page);
  const stage: Stage = { page, answer: refuse };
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
