import { plural } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import { sessionArg } from '../args';
import { Listing } from '../listing';
import { defineTool, READS_LOCALLY, type Reply } from '../tool';

export const getPerformance = defineTool({
  name: 'get_performance',
  group: 'recordings',
  description:
    'Web vitals per page load, and interactions slowest first, with their phases and the script to blame. ts ends the span.',
  input: { ...sessionArg, ts: z.number().optional(), format: z.enum(['json', 'csv']).default('json') },
  annotations: READS_LOCALLY,
  async run({ format, ...page }, call) {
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
    sessionId: recording.info.id,
    percentiles,
    vitals,
    ...(format === 'csv' ? { content: interactionsCsv(interactions.toJSON()) } : { interactions }),
  };
}
