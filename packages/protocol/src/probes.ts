import type { CapturedElement } from './capture';
import type { Rect } from './rect';

/** The parts of a capture that are got by trying something, and so only from a running page. */

export interface FollowedLink extends LinkOutcome {
  element: CapturedElement;
  url: string;
}

/** Has one of its fields. */
export interface LinkOutcome {
  /** At the end of its redirects. */
  status?: number;
  /** Why it leads nowhere, where no status says so. */
  failure?: string;
  /** Why nothing is known of it. */
  untried?: string;
  /** It leads to a fragment that this page lacks. */
  strayFragment?: true;
}

export interface FormConstraints {
  /** Absent for the fields that are in no form. */
  element?: CapturedElement;
  /** The browser does not enforce its constraints. */
  noValidate: boolean;
  fields: FieldConstraints[];
}

export interface FieldConstraints {
  element: CapturedElement;
  name: string;
  type: string;
  /** By attribute. */
  constraints: Record<string, string | true>;
  /** What the browser says of each kind of input that it refuses. */
  messages: Record<string, string>;
  patternIsInvalid?: boolean;
  /** Its least value or length is above its greatest. */
  isImpossible?: boolean;
  /** It asks for an email address and takes any text. */
  takesAnyEmail?: boolean;
}

export interface Tabbing {
  /** In the order in which Tab reaches them. */
  stops: TabStop[];
  /** The stops that Tab goes round in, unable to leave. */
  trap?: TabStop[];
  /** Controls for the mouse that cannot take the focus. */
  unreachable: CapturedElement[];
  /** What was left undone. */
  gaps: string[];
}

export interface TabStop {
  element: CapturedElement;
  name: string;
  tabIndex: number;
  /** Like elements with like focus styles have the same. */
  look: string;
  takesText: boolean;
  inDialog: boolean;
  /** A frame or a player, whose own stops cannot be seen from outside. */
  opaque: boolean;
  /** From the top left of its document, mirrored where text runs right to left. Absent where it moves apart from the page. */
  rect?: Rect;
  /** Whether taking the focus changes any pixel. Absent where that was not tried. */
  showsFocus?: boolean;
}

export interface LighthouseRun {
  /** From 0 to 100, by category. */
  scores: Record<string, number | null>;
  vitals: Record<string, number>;
  failed: { id: string; title: string; score: number; displayValue?: string }[];
  formFactor: string;
  version: string;
  /** The files of the full report. */
  report: { html: string; json: string };
}
