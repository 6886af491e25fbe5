import type { Point } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { callHands } from './call-page';
import type { Frame } from './frames';

/** Where a point of a frame lies in the top one. With `checked`, one that is covered on the way is refused. */
export async function toViewport(frame: Frame, { x, y }: Point, checked = false): Promise<Point> {
  const { parent } = frame;
  if (!parent) return { x, y };
  const { point, failure } = await callHands(parent, 'pointThrough', await callHands(frame, 'seat'), {
    x,
    y,
  });
  if (failure && checked) throw new PeekError(failure.code, failure.message, failure.next, failure.details);
  return toViewport(parent, point, checked);
}
