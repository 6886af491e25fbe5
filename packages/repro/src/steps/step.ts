import type { Ref } from '@peek/protocol/ref';
import type { Viewport } from '@peek/protocol/viewport';
import type { Locator } from '../locators/locator';

/** What a person did, as Playwright calls. The generated test prints these and the rerun makes them, so the two agree. */

/** A masked value, known by the environment variable that supplies it. */
export interface Secret {
  variable: string;
  /** What stands in where the variable is not set. Without it, the step cannot be done then. */
  otherwise?: string;
}

export function isSecret(value: unknown): value is Secret {
  return value instanceof Object && 'variable' in value;
}

/** A value as a run has it. */
export function reveal<T>(
  value: T | Secret,
  secrets: Record<string, string | undefined>,
): T | string | undefined {
  return isSecret(value) ? (secrets[value.variable] ?? value.otherwise) : value;
}

export type ClickOptions = {
  button?: 'middle' | 'right';
  modifiers?: string[];
  position?: Position;
  clickCount?: 3;
  delay?: number;
  force?: true;
};

export type GestureOptions = Pick<ClickOptions, 'button' | 'modifiers' | 'force'> & {
  keys?: [number, string][];
};

/** Offsets or turns, each with the milliseconds since the one before. */
export type Path = [number, number, number][];

/** A file of the user's by its path, or a stand-in of the recorded type and size. */
export type Upload = string | { name: string; mimeType: string; buffer: Zeros };

type Zeros = { zeros: number };

export function isZeros(value: unknown): value is Zeros {
  return value instanceof Object && 'zeros' in value;
}

export type Position = { x: number; y: number };

export type ActionCall =
  | ['goto', string | Secret]
  | ['reload' | 'goBack' | 'goForward' | 'clear' | 'focus' | 'selectText' | 'scrollIntoViewIfNeeded' | 'skip']
  | ['waitFor', { state: 'hidden' }?]
  | ['click' | 'dblclick' | 'tap' | 'hover' | 'check' | 'uncheck', ClickOptions?]
  | ['fill' | 'pressSequentially' | 'selectOption' | 'pasteText', string | Secret]
  | ['selectOption', string[]]
  | ['press' | 'type' | 'insertText', string]
  | ['setInputFiles' | 'chooseFiles', Upload[]]
  | ['drop', { files: Upload[] }, { position?: Position }]
  | ['setViewportSize', Viewport]
  | ['dragTo', Locator]
  | ['dragAlong' | 'turnWheel', Position, Path, GestureOptions?]
  | ['scrollTo' | 'selectRange', number, number];

export interface Step {
  ts: number;
  /** Such as `click button "Place order"`. It holds page text. */
  description: string;
  /** Without one, the action is the page's. */
  target?: Locator;
  /** The target in the recording. */
  ref?: Ref;
  action: ActionCall;
  /** It goes to whatever has the focus, since the step before may have changed what the target is known by. */
  focused?: boolean;
  /** The origin of the page, where another session recorded it. */
  elsewhere?: string;
  /** The path of the popup or the new tab in which it is done. */
  tab?: RegExp;
  /** `arrivesAt` is a page of the plan's own session again. */
  returns?: boolean;
  /** What an edit inserted. */
  before?: Step[];
  /** The target had look-alikes a step earlier. Playwright fails on those at once, rather than wait for them to go. */
  awaitsUnique?: boolean;
  /** The person waited for what this step started: so long, not counting the time in which a request is open. */
  settleMs?: number;
  /** The paths and queries of requests that they did not wait for. */
  pending?: string[];
  /** Where the page was before the next step, if this one led elsewhere. */
  arrivesAt?: string | RegExp;
  loadsDocument?: boolean;
  /** Why it should not be done again: a term of the destructive list. The recorded network lets a link's GET through. */
  destructive?: { term: string; byLink: boolean };
}

export const STEP_TIMEOUT_MS = 10_000;
export const REQUEST_TIMEOUT_MS = 30_000;
