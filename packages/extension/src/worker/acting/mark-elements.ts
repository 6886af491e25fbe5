import { callHands } from './call-page';
import type { Frame } from './frames';

/** Outlines elements until the result is called. One that has gone meanwhile goes unmarked. */
export async function markElements(
  groups: { frame: Frame; keys: number[] }[],
): Promise<() => Promise<unknown>> {
  const marks = groups.map((group) => ({ ...group, owner: crypto.randomUUID() }));
  // Each is scrolled into view, and the first should end up there.
  for (const { frame, owner, keys } of marks.toReversed())
    await callHands(frame, 'mark', owner, keys).catch(() => {});
  return () => Promise.allSettled(marks.map(({ frame, owner }) => callHands(frame, 'mark', owner, [])));
}
