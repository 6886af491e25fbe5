import { LOGIN_STATUSES } from '@peek/analysis/steps/network-rules';
import type { Divergence } from '@peek/analysis/steps/obstacles';
import { type Network, type Step, VISIBLE_PASSWORD_FIELD } from '@peek/analysis/steps/plan';
import { messageOf } from '@peek/protocol/errors';
import { redactUrl } from '@peek/protocol/redact/url';
import type { Page } from 'playwright-core';
import { navigationFailure } from '../session/page-url';
import { within } from '../within';
import { liveLocator } from './perform-step';
import type { Outage } from './traffic';

const LOOK_LIMIT_MS = 3_000;

const LOG_IN =
  'Give storageState (a Playwright state file), or a project: manage_project creates one that logs in with a test account (auth type form) or lets the user log in by hand once (auth type window). If the recording shows the login, set from to its start instead.';
const START_EARLIER =
  'If the page depends on what was done before this page load, give an earlier from, or storageState. If the app has changed, record the steps again.';

export const LOGIN_WALL: Divergence = { reason: 'the page asks for a login', remedy: LOG_IN };

export async function asksForLogin(page: Page): Promise<boolean> {
  return Boolean(await within(LOOK_LIMIT_MS, page.locator(VISIBLE_PASSWORD_FIELD).count()));
}

export function explainOutage({ request, status }: Outage, network: Network): Divergence {
  if (status !== 'failed' && LOGIN_STATUSES.includes(status))
    return { reason: `${request} was refused with ${status}, for want of a login`, remedy: LOG_IN };
  if (status === 'failed' && network === 'recorded')
    return {
      reason: `${request} got no answer, from the recording or from a server`,
      remedy:
        'The recorded network posts no form, and answers only the API calls whose whole reply it holds. Set network to "live".',
    };
  return {
    reason: status === 'failed' ? `${request} got no answer` : `${request} answered ${status}`,
    remedy: 'Start the server, or give the address at which the app runs now as baseUrl.',
  };
}

/** Why a step failed. Playwright's own message can quote what was typed, so only its known phrases are used. */
export async function diagnose(
  page: Page,
  { target, action }: Step,
  { error, acted, outage, busy }: { error: unknown; acted: boolean; outage?: Divergence; busy: boolean },
): Promise<Divergence> {
  const message = messageOf(error);
  if (!target && !acted) {
    const failure = navigationFailure(action[0] === 'goto' ? action[1] : 'The page', error);
    return {
      reason: failure.message.replace(/\.$/, ''),
      remedy: `${failure.next} baseUrl names another address.`,
    };
  }
  const count = target && !acted ? await within(LOOK_LIMIT_MS, liveLocator(page, target).count()) : undefined;
  if (!count && (await asksForLogin(page))) return LOGIN_WALL;
  if (outage) return outage;
  if (acted && busy)
    return {
      reason: 'a request did not end in time',
      remedy: 'Check that the server answers; get_session_network_errors with all lists the requests.',
    };
  if (acted)
    return {
      reason: `it led to ${redactUrl(page.url())}, not where it did in the recording`,
      remedy: START_EARLIER,
    };
  if (!count) return { reason: 'its element is missing', remedy: START_EARLIER };
  if (count > 1) return { reason: `${count} elements fit it now`, remedy: START_EARLIER };
  const hindrance =
    /intercepts pointer events|is not (visible|enabled|editable|stable)|did not find some options|did not change its state/.exec(
      message,
    )?.[0];
  const reason = hindrance?.startsWith('intercepts')
    ? 'another element covers it'
    : `its element ${hindrance ?? 'did not take it'}`;
  return {
    reason,
    remedy: `See the screenshot, or get_dom_snapshot on the rerun's session. ${START_EARLIER}`,
  };
}
