import { within } from '@peek/headless/within';
import type { Page } from 'playwright-core';
import { isLocator, liveLocator } from '../locators/locator';
import { until } from '../run/until';
import { inTab } from '../runtime/in-tab';
import { helperOf, isForced } from './helpers';
import { isZeros, REQUEST_TIMEOUT_MS, reveal, STEP_TIMEOUT_MS, type Step } from './step';

/** Makes the call that `stepCode` prints. */
export function performStep(
  page: Page,
  step: Step,
  secrets: Record<string, string | undefined>,
): Promise<void> {
  return step.tab ? inTab(page, step.tab, (tab) => call(tab, step, secrets)) : call(page, step, secrets);
}

async function call(
  page: Page,
  { target, action, focused }: Step,
  secrets: Record<string, string | undefined>,
): Promise<void> {
  if (action[0] === 'skip') return;
  const live = target && liveLocator(page, target);
  if (action[0] === 'scrollTo') {
    const offset = { left: action[1], top: action[2] };
    return live
      ? live.evaluate((element, to) => element.scrollTo(to), offset)
      : page.evaluate((to) => scrollTo(to), offset);
  }
  // As with a test's `baseURL`, a secret address may be only a path.
  if (action[0] === 'goto')
    return void (await page.goto(new URL(reveal(action[1], secrets) ?? '', reveal(action[1], {})).href));
  const [method, ...args] = action;
  const given = args.map((arg) =>
    isLocator(arg) ? liveLocator(page, arg) : withBuffers(reveal(arg, secrets)),
  );
  if (isForced(action)) await live?.waitFor();
  const helper = helperOf(action);
  if (helper) return Reflect.apply(helper.run, undefined, [helper.takesPage ? page : live, ...given]);
  const receiver = focused ? page.keyboard : (live ?? page);
  await Reflect.apply(Reflect.get(receiver, method), receiver, given);
}

function withBuffers(value: unknown): unknown {
  if (isZeros(value)) return Buffer.alloc(value.zeros);
  if (Array.isArray(value)) return value.map(withBuffers);
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withBuffers(inner)]));
}

export async function awaitTarget(page: Page, { target, focused }: Step, timeoutMs: number): Promise<void> {
  const live = target && !focused && liveLocator(page, target);
  if (live) await until(async () => (await within(STEP_TIMEOUT_MS, live.count())) === 1, timeoutMs);
}

export async function awaitArrival(
  page: Page,
  { arrivesAt, loadsDocument }: Step,
  timeoutMs: number,
): Promise<void> {
  if (arrivesAt === undefined) return;
  const arrived = () =>
    typeof arrivesAt === 'string' ? page.url() === arrivesAt : arrivesAt.test(page.url());
  await until(arrived, timeoutMs);
  if (loadsDocument) await page.waitForLoadState('load', { timeout: REQUEST_TIMEOUT_MS });
}
