import type { EntryOf } from './entries';
import type { FollowedLink, FormConstraints, LighthouseRun, Tabbing } from './probes';
import type { Row } from './rows';

/** What is gathered from one settled page at one viewport. A check declares the parts that it reads. */
export interface Capture {
  document: DocumentFacts;
  texts: TextRun[];
  paint: Paint;
  overflow: Overflow;
  fonts: FailedFont[];
  images: ImageFacts[];
  /** The canvases that show, and that have no name and no content of their own. */
  bareCanvases: CapturedElement[];
  ids: IdFacts;
  anchors: Anchor[];
  forms: FormFacts;
  webTools: WebTool[];
  axe: AxeOutcome;
  consoleErrors: Repeated<Row<'console'>>[];
  failedRequests: Repeated<Row<'request'>>[];
  /** The document's response headers, by lower-case name. Null where the recording has none. */
  headers: Record<string, string> | null;
  vitals: Vitals;
  robotsTxt: SiteFile;
  llmsTxt: SiteFile;
  links: FollowedLink[];
  externalLinks: FollowedLink[];
  constraints: FormConstraints[];
  tabbing: Tabbing;
  lighthouse: LighthouseRun;
}

export type Part = keyof Capture;

export interface Gathered {
  parts: Partial<Capture>;
  /** Why a part is not there. */
  missing: Partial<Record<Part, string>>;
}

/** An element of a capture. It gets its selector, which is costly, only once a finding names it. */
export interface CapturedElement {
  frame: number;
  index: number;
  /** Tag, classes and id without its digits: equal for like elements. */
  shape: string;
}

export interface DocumentFacts {
  url: string;
  title: string;
  /** The content of the first `<meta>` of each lower-case name or property. */
  meta: Record<string, string>;
  /** The content of every `robots` and `googlebot` meta tag. */
  robots: string[];
  canonicals: string[];
  hasIconLink: boolean;
  jsonLd: string[];
  h1s: { element: CapturedElement; text: string }[];
  hasMain: boolean;
  /** Whether `<html>` or `<body>` has a background of its own, or chooses a colour scheme. */
  hasBackground: boolean;
}

/** Red, green and blue, from 0 to 255. */
export type Rgb = [number, number, number];

/** The text that one visible element paints itself. */
export interface TextRun {
  element: CapturedElement;
  text: string;
  fontSize: number;
  fontWeight: number;
  /** Why it says nothing that must be readable. */
  incidental?: 'disabled' | 'aria-hidden' | 'icon';
  /** It is inside `<sub>` or `<sup>`. */
  isScript?: boolean;
  cuts?: Cut[];
}

/** Text that is cut off along one axis by a box that the user cannot scroll. */
export interface Cut {
  axis: 'x' | 'y';
  /** Absent where the viewport's edge cuts it. */
  by?: CapturedElement;
  /** How far the text reaches beyond the edge. */
  pixels: number;
  /** Of the whole text, from 0 to 1. */
  share: number;
  /** How the author asked for the cut. */
  intent?: 'ellipsis' | 'line-clamp' | 'single-line' | 'fade' | 'collapsed';
}

export interface Paint {
  texts: PaintedText[];
  /** How many texts were not looked at, by the reason. */
  unseen: Record<string, number>;
}

export interface PaintedText {
  /** The texts that are painted alike. The first one was sampled. */
  runs: TextRun[];
  /** Absent where a filter, blend or gradient fill makes the CSS colour say nothing of the pixels. */
  fill?: Fill;
  /** What lies around its characters, without repeats. */
  patches: Patch[];
  /** What is behind it, where that is one colour and the text changes no pixel of it. */
  blankOn?: Rgb;
  cover?: Cover;
}

export interface Fill {
  color: Rgb;
  /** The colour's own alpha times the opacity of all that holds it. */
  alpha: number;
  /** The background that fades along with the text, as it is before it fades. */
  fadedBacking?: Rgb;
}

/** The pixels around about one character. */
export interface Patch {
  darkest: Rgb;
  lightest: Rgb;
  /** The pixel that the character changed most. */
  ink: Rgb;
}

/** An element that is painted above a text. */
export interface Cover {
  element: CapturedElement;
  /** Of the text, from 0 to 1. */
  share: number;
  /** `text`: it has no background there, and its own text runs into the other. */
  paints: 'box' | 'text';
}

export interface Overflow {
  viewportWidth: number;
  /** How far the page scrolls sideways. */
  scrollWidth: number;
  /** The outermost elements that reach beyond the viewport. */
  culprits: { element: CapturedElement; pixels: number }[];
}

/** A declared family of which a face failed to load. */
export interface FailedFont {
  family: string;
  urls: string[];
  /** The first element that asks for it, and how many do. */
  element?: CapturedElement;
  users: number;
  /** The recording lacks the file, so its failure on a replay says nothing. */
  unrecorded?: boolean;
}

export interface ImageFacts {
  element: CapturedElement;
  url: string;
  broken: boolean;
  /** It has yet to load, as a lazy one far below the fold has. */
  pending?: boolean;
  /** The recording lacks the file, so its failure on a replay says nothing. */
  unrecorded?: boolean;
  /** Whether its box has the same size before and after the file arrives. */
  reservesSpace: boolean;
}

export interface IdFacts {
  duplicates: { id: string; element: CapturedElement; count: number }[];
  references: {
    element: CapturedElement;
    attribute: string;
    missing: string[];
    /** Another id in the same attribute exists. */
    partly: boolean;
    role: string;
    expanded: boolean;
  }[];
}

export interface Anchor {
  element: CapturedElement;
  url: string;
  text: string;
  target: string;
  external: boolean;
  /** It leads to an element of the same document. */
  jumps: boolean;
  inNavigation: boolean;
}

export interface FormFacts {
  forms: {
    element: CapturedElement;
    fields: number;
    /** The fields in which Enter submits. With more than one, a form needs a submit button. */
    textFields: number;
    submitButtons: number;
    otherButtons: number;
    toolName: string | null;
    toolDescription: string | null;
  }[];
  /** Buttons that say `type="submit"` and belong to no form. */
  straySubmits: CapturedElement[];
  fields: { element: CapturedElement; required: boolean; autocompleteOff: boolean }[];
}

export interface WebTool {
  name: string;
  description: string;
  /** As JSON text. */
  inputSchema?: string;
}

export interface AxeOutcome {
  violations: AxeViolation[];
  /** The rules that axe-core could not decide on some element, or that crashed. */
  undecided: { rule: string; reason: string }[];
}

export interface AxeViolation {
  rule: string;
  impact: string;
  help: string;
  description: string;
  tags: string[];
  nodes: { element: CapturedElement; why: string }[];
}

export interface Repeated<T> {
  latest: T;
  count: number;
}

export type Vitals = EntryOf<'vitals'>['values'];

export interface SiteFile {
  url: string;
  status: number;
  text: string;
}

/** Thrown where an input is missing. The checks that need it are skipped, with this message as the reason. */
export class Unavailable extends Error {}
