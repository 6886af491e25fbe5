import { collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { textFocus } from '../history/focus';
import { elementPhrase } from '../name-element';
import { describeNode } from './describe-node';
import { type Dom, domAt } from './dom-at';
import type { DomNode } from './dom-node';
import { queryOne } from './query';
import { toHtml } from './to-html';
import { toText } from './to-text';

export interface DomOptions {
  format: 'html' | 'text';
  selector?: string;
  /** Keeps the lines of text, or the innermost elements, that hold it. */
  query?: string;
}

/** The page or one element at a moment, as a reply. `window` is the stretch that it was rebuilt from. */
export function readDom(recording: Recording, ts: number | undefined, options: DomOptions) {
  const dom = domAt(recording, ts);
  const window = { from: Math.min(dom.top.since + 1, dom.ts), to: dom.ts };
  const root = options.selector ? queryOne(dom, options.selector) : dom.root;
  const element = options.selector ? describeNode(root) : undefined;
  const content = contentOf(root, options);
  const moment =
    ts === undefined || ts > recording.info.lastAt
      ? recording.info.live
        ? 'now'
        : 'at the end of the recording'
      : `at ${ts}`;
  const summary = [
    `The ${options.format === 'html' ? 'HTML' : 'text'} of ${element ? elementPhrase(element) : 'the page'} ${moment}.`,
    options.query && !content && 'Nothing in it holds the query.',
    doubtAbout(recording, dom),
    options.format === 'text' && 'Text that only a stylesheet hides is included.',
  ];
  return {
    summary: summary.filter(Boolean).join(' '),
    sessionId: recording.info.id,
    ts: Math.min(dom.ts, recording.info.lastAt),
    url: dom.url,
    element,
    content,
    window,
  };
}

function contentOf(root: DomNode, { format, query = '' }: DomOptions): string {
  const wanted = collapseSpace(query).toLowerCase();
  if (format === 'html') return wanted ? textFocus(wanted).within(root).map(toHtml).join('\n') : toHtml(root);
  const text = toText(root);
  return wanted
    ? text
        .split('\n')
        .filter((line) => collapseSpace(line).toLowerCase().includes(wanted))
        .join('\n')
    : text;
}

function doubtAbout(recording: Recording, { top, ts }: Dom): string | undefined {
  // A gap that this snapshot ended is over.
  const gap = recording
    .gaps({ from: top.since + 1, to: ts })
    .find(({ missing }) => missing === 'dom' || missing === 'all');
  return (
    gap &&
    `Changes from ${gap.ts} on were not all recorded, so the page may have differed from this; see gaps.`
  );
}
