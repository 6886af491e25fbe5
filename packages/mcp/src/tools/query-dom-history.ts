import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { sessionArg, windowArgs } from '../args';
import { defineTool, READS_LOCALLY } from '../tool';

export const queryDomHistory = defineTool({
  name: 'query_dom_history',
  group: 'recordings',
  description:
    'When elements were added, removed or changed, across page loads, also those that are gone by now. Pick them by selector, by text, or take all.',
  input: { ...sessionArg, selector: z.string().optional(), text: z.string().optional(), ...windowArgs },
  annotations: READS_LOCALLY,
  async run({ sessionId, ...query }, call) {
    const { searchHistory } = await import('@peek/analysis/history/dom-history');
    const recording = await call.recording({ sessionId, from: query.from, to: query.to });
    const { changes, present, nextFrom } = await recording.inTurns(
      (own) => searchHistory(own, query),
      call.signal,
    );
    const { id, lastAt } = recording.info;
    const nothing =
      present.length > 0
        ? 'It was in the page, and did not change.'
        : query.selector || query.text
          ? 'No such element was recorded.'
          : 'No change was recorded.';
    const found = changes.length > 0 ? `${plural(changes.length, 'change')}, oldest first.` : nothing;
    return {
      summary:
        nextFrom === undefined ? found : `${found} The search stopped early, and goes on at the cursor.`,
      sessionId: id,
      unsearched:
        nextFrom === undefined
          ? undefined
          : { sessionId: id, from: nextFrom, to: Math.min(query.to ?? lastAt, lastAt) },
      changes,
      present: present.length > 0 ? present : undefined,
    };
  },
});
