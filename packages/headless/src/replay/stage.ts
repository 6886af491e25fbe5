import { REPLAY_POLICY } from '@peek/injected/replay/policy';
import { webOrigin } from '@peek/protocol/origins';
import type { Page, Route } from 'playwright-core';
import { NO_NETWORK, newContext } from '../browser';
import { confinement } from '../confinement';
import { keepBundlesCompiled, reloadBundles } from '../page-bundle';
import { within } from '../within';

/** How long a spare page, some tens of megabytes, waits for the next replay. */
const KEEP_SPARE_MS = 5 * 60_000;
const GETS_READY_MS = 3_000;
/** Left to itself, the renderer keeps the spent documents of dozens of replays. */
const COLLECT_EVERY = 5;

/** A page that can reach no network: each of its requests for a file is answered by `answer`. */
export interface Stage {
  page: Page;
  answer: (route: Route) => Promise<void>;
  /** Whether the next navigation is peek's own. */
  opening: boolean;
  /** The origin of the unused document that a spare page holds. */
  readyFor?: string;
  replays: number;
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
  spare = { stage: within(GETS_READY_MS, madeReady(stage)).then((ready) => ready ?? discard(stage)), timer };
}

/** Shows an empty document of this URL, in which no page script can run. */
export async function openBlank(stage: Stage, url: string): Promise<void> {
  const { page, readyFor } = stage;
  if (!readyFor || !url.startsWith(`${readyFor}/`)) await navigate(stage, url);
  else if (page.url() !== url) await page.evaluate((address) => history.replaceState(null, '', address), url);
}

async function navigate(stage: Stage, url: string): Promise<void> {
  stage.opening = true;
  await stage.page.goto(url);
}

/**
 * Leaves the last replay for a fresh document. The next one is likely to be of the same URL and to need the
 * same bundles, so they are loaded while the agent reads its reply.
 */
async function madeReady(stage: Stage): Promise<Stage> {
  const { page } = stage;
  const url = page.url();
  stage.readyFor = webOrigin(url);
  if (stage.readyFor) {
    // The query makes it another document, whatever the last URL was.
    await navigate(stage, `${stage.readyFor}/?${Date.now()}`);
    await openBlank(stage, url);
    await reloadBundles(page);
  } else await page.goto('about:blank');
  if (++stage.replays % COLLECT_EVERY === 0) await page.requestGC();
  return stage;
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
  const stage: Stage = { page, answer: refuse, opening: false, replays: 0 };
  // The page may be gone before a request is answered.
  await context.route('**/*', (route) => respond(stage, route).catch(() => undefined));
  return stage;
}

function respond(stage: Stage, route: Route): Promise<void> {
  const request = route.request();
  if (!request.isNavigationRequest()) return stage.answer(route);
  // A 204 leaves the page where it is.
  if (!stage.opening || request.frame().parentFrame()) return route.fulfill({ status: 204 });
  stage.opening = false;
  return route.fulfill({
    contentType: 'text/html; charset=utf-8',
    headers: { 'content-security-policy': REPLAY_POLICY, 'x-dns-prefetch-control': 'off' },
    body: '<!doctype html>',
  });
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
