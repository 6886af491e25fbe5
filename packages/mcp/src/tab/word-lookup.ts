import {
  ambiguousTarget,
  invalidSelector,
  namePageElement,
  noMatch,
} from '@peek/analysis/effects/target-query';
import { PeekError } from '@peek/protocol/errors';
import { formatRef } from '@peek/protocol/ref';
import type { Lookup } from '@peek/protocol/tab-calls';
import type { Recording } from '@peek/store/recording';

const MAX_CANDIDATES = 10;

/** Gives a search that failed in a tab the words, and the refs, that it has everywhere else. */
export function wordLookup<Failure>(error: Failure, recording: Recording): Failure | PeekError {
  if (!(error instanceof PeekError) || !error.details.lookup) return error;
  const { query, count, elements } = error.details.lookup as Lookup;
  const { ref } = query;
  const target = ref
    ? { selector: formatRef({ load: recording.loadNumbers().get(ref.load) ?? 0, node: ref.node }) }
    : query;
  const candidates = elements.slice(0, MAX_CANDIDATES).map((element) => namePageElement(element, recording));
  if (error.code === 'invalid_selector') return invalidSelector(query.selector);
  return count > 1 ? ambiguousTarget(target, count, candidates) : noMatch(target, candidates);
}
