import { withoutFragment } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const MAX_REDIRECTS = 20;

/** The requests that brought a document, from the first through each redirect. */
export function requestChain(recording: Recording, load: Row<'load'>): Row<'request'>[] {
  const earlier = recording.last('load', { to: load.ts - 1, tags: ['top'] });
  const query = {
    from: earlier?.ts,
    to: load.ts,
    tags: ['document'],
    newestFirst: true,
    limit: 5 * MAX_REDIRECTS,
  };
  const chain: Row<'request'>[] = [];
  for (const request of recording.rows('request', query)) {
    const leadsTo = chain[0] ? request.redirectUrl : request.url;
    if (withoutFragment(leadsTo) === withoutFragment((chain[0] ?? load).url)) chain.unshift(request);
  }
  return chain;
}
