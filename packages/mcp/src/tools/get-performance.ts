import { plural } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import { Listing } from '../listing';
import { opensPage, pageArgs, refuseIdleArguments, withPage } from '../page';
import { defineTool, type Reply } from '../tool';

export const getPerformance = defineTool({
  name: 'get_performance',
  group: 'recordings',
  description:
    'Web vitals per page load, and interactions slowest first, with their phases and the script to blame. ts ends the span.',
  input: { ...pageArgs, format: z.enum(['json', 'csv']).default('json') },
  annotations: { readOnlyHint: true },
  async run({ format, ...page }, call) {
    if (opensPage(page)) return withPage(page, call, ({ recording }) => report(recording, format));
    // A session's figures are in its rows, so no browser is needed.
    refuseIdleArguments(page);
    return report(await call.recording({ sessionId: page.sessionId, to: page.ts }), format, page.ts);
  },
});

async function report(recording: Recording, format: 'json' | 'csv', to?: number): Promise<Reply> {
  const { describeInteraction, percentilesOf, slowestFirst, vitalsOf } = await import(
    '@peek/analysis/performance/read-performance'
  );
  const { interactionsCsv } = await import('@peek/analysis/performance/interactions-csv');
  const { Sources } = await import('@peek/analysis/source/sources');
  const sources = new Sources(recording);
  const vitals = vitalsOf(recording, to);
  const slowest = slowestFirst(recording, to);
  const percentiles = percentilesOf(slowest);
  const interactions = new Listing(slowest.length, (offset, limit) =>
    slowest.slice(offset, offset + limit).map((row) => describeInteraction(sources, row)),
  );
  const timed = percentiles
    ? `${plural(slowest.length, 'timed interaction')}; the slowest took ${percentiles.max} ms. The browser does not time the quickest ones`
    : 'no timed interaction';
  return {
    summary: `${plural(vitals.length, 'page load')} and ${timed}. Times are in milliseconds.`,
    percentiles,
    vitals,
    // A page opened by URL is gone before the reply is cut, so a headless one's rows are read now.
    ...(format === 'csv'
      ? { content: interactionsCsv(interactions.toJSON()) }
      : { interactions: recording.info.source === 'headless' ? interactions.toJSON() : interactions }),
  };
}
