import { PeekError } from '@peek/protocol/errors';

export function strayed(): PeekError {
  return new PeekError(
    'target_moved',
    'The page put something else in the way of the input, so it was held back.',
    'Look at the page with get_dom_snapshot, and try again once it is at rest.',
  );
}
