import { VISIBLE_PASSWORD_FIELD } from '@peek/headless/login/password-field';
import { navigationFailure } from '@peek/headless/session/page-url';
import { within } from '@peek/headless/within';
import { messageOf } from '@peek/protocol/errors';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Page } from 'playwright-core';
import { liveLocator } from '../locators/locator';
import type { Step } from '../steps/step';
import type { Divergence, RunTerms } from './report';

const LOOK_LIMIT_MS = 3_000;

const LOG_IN =
  'Give storageState (a Playwright state file), or a project: manage_project creates one that logs in with a test account (auth type form) or lets the user log in by hand once (auth type window). If the recording shows the login, set from to its start instead.';
const LACKS_STATE =
  'The run began without some of what the page had stored. Give an earlier from, which takes in the steps that stored it, or storageState.';

export const OTHER_DATA =
  "The app's data may have changed since it was recorded. Put it back, or give a project whose reset does (see manage_project); or have the user do the steps again.";
const START_SERVER = 'Start the server, or give the address at which the app runs now as baseUrl.';

export const RESET_FAILED: Divergence = {
  reason: "the project's reset failed",
  remedy: `Check its method and path with manage_project. ${START_SERVER}`,
};
export const START_FAILED: Divergence = {
  reason: 'what the recorded page had stored could not be restored',
  remedy: 'Give an earlier from, or record the steps again.',
};
export const INSERTED_FAILED: Divergence = {
  reason: 'an action that an edit put before it failed',
  remedy: "Check that edit's targets with get_dom_snapshot on the rerun's session.",
};
export const NO_TAB: Divergence = {
  reason: 'the popup or tab in which it was done did not open',
  remedy:
    'If the app no longer opens it, skip its steps with edits. If it leads elsewhere for want of a login there, give storageState.',
};
const LACKS_FILE = 'A blank file stood in for the upload: give files with the path of the real one.';

export const LOGIN_WALL: Divergence = { reason: 'the page asks for a login', remedy: LOG_IN };

export async function asksForLogin(page: Page): Promise<boolean> {
  return Boolean(await within(LOOK_LIMIT_MS, page.locator(VISIBLE_PASSWORD_FIELD).count()));
}

export function wantsLogin({ remedy }: Divergence): boolean {
  return remedy === LOG_IN;
}

export function isUnreachable({ reason }: Divergence): boolean {
  return /net::ERR_(CONNECTION|NAME_NOT_RESOLVED|ADDRESS)/.test(reason);
}

/** An outage or a login wall hides the app, and a refusal may come from its data. Any other fault is the app's own. */
export function kindOfFault(line: string): 'outage' | 'refusal' | 'breakage' {
  const [, method, status = ''] = /^([A-Z]+) \S+ (\w+)/.exec(line) ?? [];
  if (/^(failed|40[13]|50[234])$/.test(status) || (method === 'GET' && status === '404')) return 'outage';
  return method && !status.startsWith('5') ? 'refusal' : 'breakage';
}

/** A line of `watch` that is a fault, with the remedy for its kind. */
export function explainFault(line: string, { network }: RunTerms): Divergence {
  const shown = clip(collapseSpace(redactText(line)), 250);
  const [, request, status] = /^([A-Z]+ \S+) (\w+)/.exec(shown) ?? [];
  const kind = kindOfFault(line);
  if (kind === 'refusal')
    return {
      reason: `a repeated request was refused (${shown})`,
      remedy: `${OTHER_DATA} If the refusal is the fix, say so with expect.`,
    };
  if (kind === 'breakage')
    return {
      reason: `something else broke (${shown})`,
      remedy:
        "That is no fix. Give the rerun's sessionId to get_user_action_before_error, or to get_dom_snapshot for a crash screen.",
    };
  if (status === '401' || status === '403')
    return { reason: `${request} was refused with ${status}, for want of a login`, remedy: LOG_IN };
  if (status === 'failed' && network === 'recorded')
    return {
      reason: `${request} got no answer, from the recording or from a server`,
      remedy:
        'The recorded network answers only the requests whose whole reply it holds. Set network to "live".',
    };
  const remedy =
    status === '404' ? `${START_SERVER} If the 404 is the fix, say so with expect.` : START_SERVER;
  return { reason: `${request} ${status === 'failed' ? 'got no answer' : `answered ${status}`}`, remedy };
}

export function missingElement(step: number, otherStart = OTHER_DATA): Divergence {
  return {
    reason: 'its element is missing',
    remedy: `If the app's code has changed it, give ${editOf(step, '"selector":"…"')}, or "skip":true where it is no longer needed. ${otherStart}`,
  };
}

function editOf(step: number, fields: string): string {
  return `edits: [{"step":${step},${fields}}]`;
}

interface Circumstances {
  error: unknown;
  /** The step's own call was made. */
  acted: boolean;
  faults: string[];
  /** A request is open. */
  busy: boolean;
  terms: RunTerms;
  /** The step's, from 1. */
  number: number;
  lacksState: boolean;
  /** An earlier step uploaded a blank file. */
  lacksFile: boolean;
}

/** Why a step failed. Playwright's own message can quote what was typed, so only its known phrases are used. */
export async function diagnose(
  page: Page,
  { target, action }: Step,
  { error, acted, faults, busy, terms, number, lacksState, lacksFile }: Circumstances,
): Promise<Divergence> {
  const edit = (fields: string) => editOf(number, fields);
  const otherStart = lacksFile ? LACKS_FILE : lacksState ? LACKS_STATE : OTHER_DATA;
  const message = messageOf(error);
  if (!target && !acted) {
    const failure = navigationFailure(
      action[0] === 'goto' && typeof action[1] === 'string' ? action[1] : 'The page',
      error,
    );
    return {
      reason: failure.message.replace(/\.$/, ''),
      remedy: `${failure.next} baseUrl names another address.`,
    };
  }
  const count = target && !acted ? await within(LOOK_LIMIT_MS, liveLocator(page, target).count()) : undefined;
  if (!count && (await asksForLogin(page))) return LOGIN_WALL;
  if (faults[0]) return explainFault(faults[0], terms);
  if (acted && busy)
    return {
      reason: 'a request did not end in time',
      remedy: 'Check that the server answers; get_session_network_errors with all lists the requests.',
    };
  if (acted)
    return {
      reason: `it led to ${clip(redactUrl(page.url()), 200)}, not where it did in the recording`,
      remedy: `If that is the fix, say so with expect. ${otherStart}`,
    };
  if (!count) return missingElement(number, otherStart);
  if (count > 1)
    return {
      reason: `${count} elements fit it now`,
      remedy: `Name one with ${edit('"selector":"…"')}. If an earlier run made the others, give a project whose reset removes them (see manage_project).`,
    };
  const hindrance =
    /intercepts pointer events|is not (visible|enabled|editable|stable)|did not find some options|did not change its state/.exec(
      message,
    )?.[0];
  if (hindrance?.startsWith('intercepts'))
    return {
      reason: 'another element covers it',
      remedy: `See what in the screenshot. To close it first, give ${edit('"before":[{"type":"click","selector":"…"}]')}.`,
    };
  const remedies: Record<string, string> = {
    'is not stable': `If it never comes to rest, give ${edit('"force":true')}.`,
    'is not visible': `If something reveals it, give ${edit('"before":[{"type":"hover","selector":"…"}]')}.`,
    'did not find some options': `Choose another with ${edit('"value":"…"')}. ${otherStart}`,
  };
  return {
    reason: `its element ${hindrance ?? 'did not take it'}`,
    remedy: remedies[hindrance ?? ''] ?? `See get_dom_snapshot on the rerun's session. ${otherStart}`,
  };
}
