import type { Lack, PageView } from '@peek/headless/page-view';
import { redactUrl } from '@peek/protocol/redact/url';
import { plural } from '@peek/protocol/text';
import { actionMomentNote } from './action-moment-note';

const MAX_LACKS = 8;

/** Which page a reply speaks of, and what must be said of a replay: a `caveat` for the summary, and its `lacks`. */
export function viewFacts(
  view: PageView,
  { viewport }: { viewport?: string } = {},
): { caveat: string; sessionId?: string; url: string; ts: number; lacks?: Lack[] } {
  const { kind, recording, url, ts, lacks } = view;
  const early = actionMomentNote(view);
  const caveat = [
    early && ` ${early}`,
    lacks.length > 0 &&
      ` The replay lacks ${plural(lacks.length, 'thing')} that the recording does not hold.`,
    kind === 'replay' &&
      viewport !== undefined &&
      ' At another viewport only CSS reflows: no script runs in a replay.',
  ];
  return {
    caveat: caveat.filter(Boolean).join(''),
    sessionId: kind === 'replay' ? recording.info.id : undefined,
    url: redactUrl(url),
    ts,
    lacks: lacks.length > 0 ? lacks.slice(0, MAX_LACKS) : undefined,
  };
}
