import { type ActionType, HEADLESS_ONLY_ACTION_TYPES } from './action';
import { destructiveTerm, destructiveTermInUrl } from './destructive';
import { isLoopback, webOrigin } from './origins';
import { isBlocked, type PolicyState } from './policy';
import { type Level, type Sites, siteOf } from './sites';

/** Level 4, for one origin in one tab. */
export interface TabGrant {
  tabId: number;
  origin: string;
  until: number;
}

/** All that the user has granted, in the side panel. */
export interface Granted {
  sites: Sites;
  tabGrants: TabGrant[];
  /** The types of action that "Always for this site" covers, by origin. */
  allowances: Record<string, string[]>;
}

export interface GateRequest {
  type: ActionType | 'suggest' | 'borrow_login' | 'rerun_login' | 'read';
  tabId: number;
  /** Of the tab's top page. */
  origin: string;
  /** Of the frame that holds the target. */
  frameOrigin: string;
  /** What is written on all that the action would press. */
  texts: string[];
  /** Where `navigate` leads. */
  url?: string;
  /** The origins of the frames that a screenshot can show. */
  pictured?: string[];
  /** Set once the user has approved this very request, to the destructive terms that they were warned of. */
  approved?: string[];
}

export type Refusal =
  | 'policy_unreadable'
  | 'origin_blocked'
  | 'paused'
  | 'level_too_low'
  | 'unsupported_url'
  | 'unsupported_action';
export type Concern = 'level' | 'destructive' | 'other_origin' | 'closed_frame' | 'login';

export type Verdict =
  | { kind: 'allow'; basis: 'approval' | 'allowance' | `level ${Level}` }
  | { kind: 'ask'; concern: Concern; term?: string }
  | { kind: 'deny'; refusal: Refusal; origin: string; level?: Level; needs?: Level };

const NEEDS: Partial<Record<GateRequest['type'], Level>> = {
  read: 1,
  borrow_login: 1,
  rerun_login: 1,
  suggest: 2,
};
/** These send the page no input, and `ask_user` is a prompt itself. */
const NEVER_ASKS: GateRequest['type'][] = ['read', 'suggest', 'wait', 'ask_user'];

export function levelOf({ sites, tabGrants }: Granted, tabId: number, origin: string, now: number): Level {
  const { level } = siteOf(sites, origin);
  const raised = tabGrants.some(
    (grant) => grant.tabId === tabId && grant.origin === origin && now < grant.until,
  );
  return raised && level > 0 ? 4 : level;
}

/** Whether an agent may do something in a tab, must ask first, or may not. */
export function gate(request: GateRequest, granted: Granted, { policy }: PolicyState, now: number): Verdict {
  const { type, tabId, origin, frameOrigin, url = '', pictured = [], approved } = request;
  if (!policy) return { kind: 'deny', refusal: 'policy_unreadable', origin };
  const destination = type === 'navigate' ? webOrigin(url) : origin;
  const blocked = [origin, frameOrigin, destination, ...pictured].find(
    (each) => each && isBlocked(each, policy.blockedOrigins),
  );
  if (blocked) return { kind: 'deny', refusal: 'origin_blocked', origin: blocked };
  // What an action did is read from the recording, so during a pause every one would seem to do nothing.
  const paused = [origin, frameOrigin].find((each) => siteOf(granted.sites, each).paused);
  if (paused && type !== 'read') return { kind: 'deny', refusal: 'paused', origin: paused };

  // A frame is acted in no more freely than the page around it, nor than its own site allows.
  const needs = NEEDS[type] ?? 3;
  const sites = [origin, frameOrigin].map((each) => ({
    origin: each,
    level: levelOf(granted, tabId, each, now),
  }));
  const low = sites.find(({ level }) => level < needs);
  if (low) return { kind: 'deny', refusal: 'level_too_low', ...low, needs };
  if (HEADLESS_ONLY_ACTION_TYPES.some((each) => each === type))
    return { kind: 'deny', refusal: 'unsupported_action', origin };
  if (!destination) return { kind: 'deny', refusal: 'unsupported_url', origin };
  if (NEVER_ASKS.includes(type))
    return { kind: 'allow', basis: `level ${levelOf(granted, tabId, origin, now)}` };

  const term =
    destructiveTerm(request.texts, policy.destructiveTerms) ??
    destructiveTermInUrl(url, policy.destructiveTerms);
  if (term && !approved?.includes(term)) return { kind: 'ask', concern: 'destructive', term };
  if (approved) return { kind: 'allow', basis: 'approval' };
  if (type === 'rerun_login' && isLoopback(origin) && granted.allowances[origin]?.includes(type))
    return { kind: 'allow', basis: 'allowance' };
  if (type === 'borrow_login' || type === 'rerun_login') return { kind: 'ask', concern: 'login' };
  if (destination !== origin) return { kind: 'ask', concern: 'other_origin' };
  if (pictured.map((each) => siteOf(granted.sites, each)).some((site) => site.level === 0 || site.paused))
    return { kind: 'ask', concern: 'closed_frame' };
  const confirming = sites.filter(({ level }) => level < 4);
  if (confirming.length === 0) return { kind: 'allow', basis: 'level 4' };
  if (confirming.every((site) => granted.allowances[site.origin]?.includes(type)))
    return { kind: 'allow', basis: 'allowance' };
  return { kind: 'ask', concern: 'level' };
}
