import { setTimeout as pause } from 'node:timers/promises';
import { POLL_MS, REQUEST_TIMEOUT_MS, STEP_TIMEOUT_MS } from '@peek/analysis/steps/network-rules';
import { Locator, Secret, type Step } from '@peek/analysis/steps/plan';
import type { Locator as LiveLocator, Page } from 'playwright-core';

import { within } from '../within';

type Secrets = Record<string, string | undefined>;

/** Makes the call that the generated test prints for this step. */
export async function performStep(page: Page, { target, action }: Step, secrets: Secrets): Promise<void> {
  const live = target && liveLocator(page, target);
  if (live) await until(async () => (await within(STEP_TIMEOUT_MS, live.count())) === 1, STEP_TIMEOUT_MS);
  if (action[0] !== 'scrollTo') return void (await invoke(live ?? page, action, page, secrets));
  const offset = { left: action[1], top: action[2] };
  await (live
    ? live.evaluate((element, to) => element.scrollTo(to), offset)
    : page.evaluate((to) => scrollTo(to), offset));
}

export function liveLocator(page: Page, { calls }: Locator): LiveLocator {
  return calls.reduce<object>((receiver, call) => invoke(receiver, call, page, {}), page) as LiveLocator;
}

export async function awaitArrival(page: Page, { arrivesAt, loadsDocument }: Step): Promise<void> {
  if (arrivesAt === undefined) return;
  const arrived = () =>
    typeof arrivesAt === 'string' ? page.url() === arrivesAt : arrivesAt.test(page.url());
  await until(arrived, STEP_TIMEOUT_MS);
  if (loadsDocument) await page.waitForLoadState('load', { timeout: REQUEST_TIMEOUT_MS });
}

export async function until(holds: () => boolean | Promise<boolean>, timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Timeout ${timeoutMs}ms exceeded.`);
    await pause(POLL_MS);
  }
}

function invoke(
  receiver: object,
  [method, ...args]: readonly [string, ...unknown[]],
  page: Page,
  secrets: Secrets,
): object {
  const live = (arg: unknown): unknown => {
    if (arg instanceof Secret) return secrets[arg.variable];
    if (arg instanceof Locator) return liveLocator(page, arg);
    return arg instanceof Object && 'has' in arg ? { has: live(arg.has) } : arg;
  };
  return Reflect.apply(Reflect.get(receiver, method), receiver, args.map(live));
}
