import type { Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const CALLS = ['fetch', 'xhr', 'document'];
const LOOKED_AT = 100;

/**
 * The last call that a server answered with an error of its own, and that no later try mended. An app
 * that catches it throws nothing, and a test of the steps alone would pass on the broken app. A 4xx is
 * too often by design to count.
 */
export function lastServerFault(recording: Recording, { from, to }: TimeWindow): Row<'request'> | undefined {
  const query = { from, to, tags: CALLS, newestFirst: true, limit: LOOKED_AT };
  const isMended = ({ ts, method, url }: Row<'request'>): boolean =>
    recording
      .rows('request', { ...query, from: ts + 1, text: url })
      .some((later) => later.method === method && later.url === url && later.status && !later.problem);
  return recording
    .rows('request', { ...query, problemsOnly: true })
    .find((row) => row.graphqlError !== undefined || ((row.status ?? 0) >= 500 && !isMended(row)));
}
