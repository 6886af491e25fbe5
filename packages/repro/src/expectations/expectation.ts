import type { PageView } from '@peek/headless/page-view';
import type { Condition } from '@peek/protocol/condition';
import type { Page } from 'playwright-core';
import type { Locator } from '../locators/locator';
import type { Watch } from '../runtime/watch';

/** What must hold for a bug to be gone. */
export type Expectation =
  /** No line of the run's `watch` fits the pattern, from this step on. */
  | { kind: 'absence'; step: number; pattern: RegExp }
  /** This step, a click, has an effect. */
  | { kind: 'effect'; step: number; target: Locator; idleMs: number; polled: string[] }
  /** This step is quick. */
  | { kind: 'speed'; step: number; target: Locator; limitMs: number; recordedMs: number }
  /** The marked element, or else the page, no longer looks as it did. */
  | { kind: 'change'; target?: Locator; look: Look }
  | ConditionExpectation;

export interface ConditionExpectation {
  kind: 'condition';
  condition: Condition;
  /** What the selector stands for, where it is a ref or reaches into a frame. */
  target?: Locator;
  /** How the recording has its elements, which decides how Playwright must read them. */
  shape: { many: boolean; field: boolean; shadow: boolean };
  /** Requests and errors count from this step on, which began at `from` in the recording. */
  since: 'start' | 'last step';
  from: number;
}

export interface Look {
  part: 'text' | 'value' | 'checked';
  value: string;
}

export interface Result {
  passed: boolean;
  actual: unknown;
}

/** The run that an expectation is judged on. */
export interface Judged {
  page: Page;
  watch: Watch;
  view(): Promise<PageView>;
  /** When each step began. */
  times: number[];
  /** How long what does not hold yet may take to. */
  patienceMs: number;
}

/** A fault of `watch` that is a 4xx, or a success that complains. */
export const REFUSAL = /^[A-Z]+ \S+ [24]/;

export function asksForText(expectation: Expectation): boolean {
  return expectation.kind === 'condition' && expectation.condition.kind.startsWith('text_');
}
