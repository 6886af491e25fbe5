import type { ProblemRow } from '@peek/protocol/rows';
import type { Viewport } from '@peek/protocol/viewport';

/** What a person did, as Playwright calls. The generated test prints these and the rerun makes them, so the two agree. */

/** A masked value, known by the environment variable that supplies it. */
export class Secret {
  constructor(readonly variable: string) {}
}

export type LocatorCall =
  | ['getByRole', string, { name: string | RegExp; exact?: true }?]
  | [
      'getByLabel' | 'getByPlaceholder' | 'getByText' | 'getByTitle' | 'getByAltText',
      string,
      { exact: true }?,
    ]
  | ['getByTestId' | 'locator', string]
  | ['filter', { hasText: string } | { has: Locator }]
  | ['nth', number]
  | ['contentFrame'];

/** Calls that lead from the page to one element. */
export class Locator {
  constructor(readonly calls: readonly LocatorCall[]) {}
}

export type ClickOptions = { button?: 'middle' | 'right'; modifiers?: string[] };

export type ActionCall =
  | ['goto', string]
  | ['reload' | 'goBack' | 'goForward' | 'hover' | 'check' | 'uncheck' | 'clear']
  | ['click' | 'dblclick', ClickOptions?]
  | ['fill' | 'pressSequentially' | 'selectOption', string | Secret]
  | ['selectOption', string[]]
  | ['press', string]
  | ['setInputFiles', { name: string; mimeType: string; buffer: Buffer }[]]
  | ['dragTo', Locator]
  | ['scrollTo', number, number];

export interface Step {
  ts: number;
  /** Such as `click button "Place order"`. It holds page text. */
  description: string;
  /** Without one, the action is the page's. */
  target?: Locator;
  action: ActionCall;
  /** The target had look-alikes a step earlier. Playwright fails on those at once, rather than wait for them to go. */
  awaitsUnique?: boolean;
  /** The person waited for what this step started: so long, not counting the time in which a request is open. */
  settleMs?: number;
  /** Where the page was before the next step, if this one led elsewhere. */
  arrivesAt?: string | RegExp;
  loadsDocument?: boolean;
  /** The term of the destructive list that it matches, if it also sent a request. */
  destructive?: { term: string; byLink: boolean };
}

export type Bug =
  | { kind: 'error'; id: string; message: string; pattern: RegExp; loggedAs?: string }
  | {
      kind: 'request';
      id: string;
      message: string;
      method: string;
      path: RegExp;
      /** Absent where no response came. */
      status?: number;
      graphqlError?: RegExp;
    };

export interface RecordedReply {
  method: string;
  path: string;
  search: string;
  /** The request's body, where that tells several replies apart. */
  sent: string | null;
  /** Null where the request failed. */
  response: { status: number; contentType: string; body: string } | null;
}

/** What tells a fix from a login wall or a dead server, which also make an error go away. */
export interface Backend {
  /** The app's own hosts. */
  hosts: string[];
  /** Outages that the recording has too, as `401 /api/me` or `failed /api/feed`. */
  knownOutages: string[];
  /** Paths of requests that stay open, such as long polls, and so are not waited for. */
  endless: string[];
}

export interface Plan {
  from: number;
  to: number;
  /** A recorded URL as it is to be opened now. */
  rebase(url: string): string;
  viewport: Viewport;
  colorScheme?: 'dark';
  steps: Step[];
  subject?: ProblemRow;
  bug?: Bug;
  /** The bug counts from this step on: an unrelated error before it reads the same. */
  watchFromStep: number;
  /** How long to watch after the last step, counted like `settleMs`. */
  watchMs: number;
  backend: Backend;
  /** A password field at the end means a login wall. */
  endsWithoutLogin: boolean;
  /** Text that the last step brought up, for a plan without a bug to check. */
  finalText?: string;
  /** How each `confirm()` and `prompt()` was answered, in order. Any further dialog is accepted. */
  answers: (boolean | string)[];
  /** Ways in which the steps fall short of what happened. With any, a run cannot show that the bug is fixed. */
  doubts: string[];
}

export const VISIBLE_PASSWORD_FIELD = 'input[type=password]:visible';

export type Network = 'live' | 'recorded';

export function secretsOf({ steps }: Plan): string[] {
  return [
    ...new Set(steps.flatMap(({ action: [, value] }) => (value instanceof Secret ? [value.variable] : []))),
  ];
}
