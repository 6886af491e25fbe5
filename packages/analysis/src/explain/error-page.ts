import type { Body } from '@peek/protocol/entries';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { DomReader, knownDom } from '../dom/dom-at';
import { toText } from '../dom/to-text';
import { requestChain } from '../request-chain';

const PARSED_WITHIN_MS = 2_000;

/** A document's body is not recorded, but what the server said in a failed one is the page that then showed. */
export function errorPageOf(recording: Recording, request: Row<'request'>): Body | undefined {
  if (request.type !== 'document' || !request.problem) return undefined;
  const [load, next] = recording.rows('load', { from: request.ts, tags: ['top'], limit: 2 });
  if (!load || !requestChain(recording, load).some(({ id }) => id === request.id)) return undefined;
  const dom = knownDom(
    new DomReader(recording),
    Math.min(load.ts + PARSED_WITHIN_MS, (next?.ts ?? Infinity) - 1),
  );
  return dom && { text: toText(dom.root) };
}
