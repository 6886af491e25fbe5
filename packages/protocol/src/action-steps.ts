import type { PageElement } from './action';

/** What the page-side action code and its driver say to each other. No zod here, since the page loads it. */

/** In CSS pixels from the corner of the acting frame's viewport. */
export interface Point {
  x: number;
  y: number;
}

export type InputStep =
  /** With `checked`, the driver refuses a point that is covered in a frame above. */
  | ({ kind: 'move'; checked?: true } & Point)
  | { kind: 'down' | 'up'; button: 'left' | 'middle' | 'right'; clicks: number }
  /** A key as Playwright names it, with modifiers: `Control+a`. */
  | { kind: 'press'; key: string }
  /** `insert` puts text in at once; `type` presses a key for each character. */
  | { kind: 'insert' | 'type'; text: string };

/** What the page itself can say of an action. All else is read from the recording. */
export interface Outcome {
  /** Something changed that a recording may not show: focus, scroll, a popover. */
  changed?: boolean;
  /** The intended state was read back. */
  confirmed?: boolean;
  /** Why it may not have done what was meant. */
  doubt?: string;
  focused?: PageElement;
  fields?: FilledField[];
  /** Further fields of the result. */
  facts?: Record<string, unknown>;
}

export interface FilledField {
  element: PageElement;
  status: 'filled' | 'kept' | 'skipped' | 'failed';
  value?: string;
  reason?: string;
}

export interface Failure {
  code: string;
  message: string;
  next: string;
  details: { coveredBy?: PageElement; [field: string]: unknown };
}

export type Step = { inputs: InputStep[] } | { outcome: Outcome } | { failure: Failure };

/** `"120,-40"` as numbers. */
export function offsetOf(text: string): number[] | undefined {
  return /^\s*([+-]?[\d.]+)\s*,\s*([+-]?[\d.]+)\s*$/.exec(text)?.slice(1).map(Number);
}

/** A value that names several things does so one to a line. */
export function listOf(value: string): string[] {
  return value.split(/\r?\n/).filter(Boolean);
}
