import type { ServerLine } from './entries';
import type { ProblemKind, RequestDetail, SessionInfo } from './rows';

/** What the viewer asks of `peek view`. An HTML export holds the answers for one session. */
export interface ViewerCalls {
  sessions(args: { query: string; withErrors: boolean; limit: number }): SessionInfo[];
  overview(args: { session: string }): Overview;
  /** The rrweb events of a load, from its last snapshot up to `to`. */
  events(args: { session: string; load: number; to: number }): unknown[];
  asset(args: { session: string; url: string; ts: number }): { contentType: string; base64: string };
  lines(args: { session: string } & LineQuery): Line[];
  problem(args: { session: string; id: string }): ProblemView;
  request(args: { session: string; id: string }): RequestView;
  test(args: { session: string; id?: string }): string;
}

export type CallName = keyof ViewerCalls;
export type ArgsOf<Name extends CallName> = Parameters<ViewerCalls[Name]>[0];
export type AnswerOf<Name extends CallName> = ReturnType<ViewerCalls[Name]>;

export const PANES = ['action', 'console', 'request'] as const;
export type Pane = (typeof PANES)[number];

/** A pane is given this many lines up to a moment, and as many after it. */
export const LINES_EACH_WAY = 50;

export interface LineQuery {
  pane: Pane;
  ts: number;
  problemsOnly: boolean;
  /** Part of a message or URL, in any case. */
  text: string;
}

/** A row, in words. */
export interface Line {
  id?: string;
  ts: number;
  kind: Pane | 'problem' | 'change';
  /** The level, method or type. */
  tag: string;
  text: string;
  /** A request's outcome, or the agent that acted. */
  note?: string;
  durationMs?: number;
  /** Part of a reply's body. */
  excerpt?: string;
  problem?: ProblemKind;
  count?: number;
}

/** The first of the rows that fall on one spot of the timeline. `to` is the time of the last. */
export type Mark = Line & { id: string; to: number };

export interface Stretch {
  from: number;
  to: number;
}

export interface LoadView {
  load: number;
  ts: number;
  top: boolean;
  viewport: { width: number; height: number };
  colorScheme?: 'light' | 'dark';
  /** Each begins with a snapshot, so it replays without those before it. */
  stretches: Stretch[];
}

/** The shape of a session, without its events and rows. */
export interface Overview {
  info: SessionInfo;
  loads: LoadView[];
  frames: { ts: number; load: number; node: number; child: number }[];
  /** What the address bar showed from each time on. */
  addresses: { ts: number; url: string }[];
  assets: { url: string; ts: number }[];
  marks: Mark[];
  /** Repeats are grouped under the latest. */
  problems: (Line & { id: string })[];
  problemCount: number;
  counts: Record<Pane, number>;
  gaps: { ts: number; to: number; missing: string; reason: string }[];
}

export interface ProblemView {
  line: Line;
  frames: string[];
  /** A marked or clicked element's component and line, and the place of its handler. */
  element?: string;
  handler?: string;
  code?: string;
  codeNote?: string;
  server?: ServerLine[];
  /** What came before and just after it, with itself among them. */
  story: Line[];
}

export interface RequestView extends RequestDetail {
  line: Line;
  messages: Line[];
  messageCount: number;
}

/** An HTML export: each answer as gzipped JSON in base64, so that only those that are asked for are unpacked. */
export interface EmbeddedSession {
  session: string;
  answers: Record<string, string>;
}

/** What an export files an answer under. It holds all of a pane's lines as one answer. */
export function answerKey(name: CallName, args: object): string {
  const { id, load, to, url, ts, pane } = args as Record<string, unknown>;
  return JSON.stringify(name === 'lines' ? [name, pane] : [name, id, load, to, url, ts]);
}
