import type { Capture, CapturedElement, Part } from '@peek/protocol/capture';
import type { Category, Severity } from '@peek/protocol/finding';

export type ContrastLevel = 'AA' | 'AAA';

/** What a check says of one element, or of the page. */
export interface Fault {
  severity: Severity;
  message: string;
  element?: CapturedElement;
  text?: string;
  evidence?: Record<string, unknown>;
  /** Further elements, which join the evidence as selectors. */
  related?: Record<string, CapturedElement>;
  /** Faults of one check with the same `like` are one finding. Default: the element's shape and the message. */
  like?: string;
  /** How many times it occurs. Default: once. */
  count?: number;
  /** Orders the faults of one check and severity: the highest is the worst. */
  weight?: number;
  /** When it happened, if not at the moment checked. */
  ts?: number;
  /** These replace the check's own. */
  id?: string;
  fix?: string;
  source?: string;
}

export interface Judging {
  contrastLevel: ContrastLevel;
  /** Says that some of the input could not be judged, and why. */
  skip(reason: string, id?: string): void;
}

export interface Check<Needs extends Part = Part> {
  id: string;
  category: Category;
  /** The category that also runs it. */
  alsoIn?: Category;
  /** What it finds and what it leaves alone, for docs/checks.md. */
  finds: string;
  fix: string;
  source: string;
  needs: readonly Needs[];
  /** It speaks of the page as a whole, so a call that is scoped by a selector runs it only when named. */
  wholePage?: true;
  /** It runs only when named by its id. */
  onRequest?: true;
  judge(capture: Pick<Capture, Needs>, judging: Judging): Fault[];
}

export function defineCheck<Needs extends Part>(check: Check<Needs>): Check<Needs> {
  return check;
}
