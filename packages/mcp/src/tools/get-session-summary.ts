import { describeProblem } from '@peek/analysis/summary/describe-problem';
import { timeline } from '@peek/analysis/summary/timeline';
import { plural } from '@peek/protocol/text';
import { sessionArg, windowArgs } from '../args';
import { Listing } from '../listing';
import { defineTool, READS_LOCALLY } from '../tool';

/** The part of a reply kept for all but the timeline's own lines. */
const FRAME_CHARS = 1_500;
const PROBLEM_CHARS = 250;

export const getSessionSummary = defineTool({
  name: 'get_session_summary',
  group: 'recordings',
  description:
    'What happened in a session: a timeline, and its problems, also those that throw nothing (failed requests, dead clicks, slow interactions, user markers).',
  input: { ...sessionArg, ...windowArgs },
  annotations: READS_LOCALLY,
  async run({ sessionId, ...window }, call) {
    const recording = await call.recording({ sessionId, ...window });
    const { id, live, url, title, startedAt, endedAt } = recording.info;
    const groups = recording.problemGroups(window);
    const room = call.maxChars - FRAME_CHARS;
    const moments = timeline(
      recording,
      window,
      Math.max(room / 2, room - groups.length * PROBLEM_CHARS, 500),
    );
    const kinds = new Map<string, number>();
    for (const { problem } of groups) kinds.set(problem, (kinds.get(problem) ?? 0) + 1);
    const found = [...kinds].map(([kind, count]) => plural(count, kind.replace('-', ' '))).join(', ');
    return {
      summary: [
        found
          ? `${found}, with repeats grouped; pass an id to get_user_action_before_error as errorId.`
          : 'No problem was recorded.',
        moments[0]?.kind === 'stretch' &&
          "The timeline's earlier part is folded; pass a stretch's ts and to as from and to.",
      ]
        .filter(Boolean)
        .join(' '),
      sessionId: id,
      live,
      url,
      title,
      startedAt,
      endedAt,
      problems: new Listing(groups.length, (offset, limit) =>
        groups.slice(offset, offset + limit).map((group) => describeProblem(recording, group)),
      ),
      timeline: moments,
      gaps: [],
    };
  },
});
