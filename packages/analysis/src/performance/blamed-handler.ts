import type { Row } from '@peek/protocol/rows';
import type { Sources } from '../source/sources';

/** The app's own handler behind a framework's listener, with the line that rendered its element where that is known. */
export function blamedHandler(sources: Sources, { handler, ts }: Row<'interaction'>) {
  if (!handler) return undefined;
  const { frames, inLibrary } = sources.readStack(handler.stack, ts, 1);
  return { prop: handler.prop, code: handler.code, renderedAt: inLibrary ? undefined : frames[0] };
}
