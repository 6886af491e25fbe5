import type { PageView } from '@peek/headless/page-view';

const EFFECT_WITHIN_MS = 1_000;

/** An action's ts is the obvious one to pass for the dialog that it opened, and is just too early. */
export function actionMomentNote({ kind, recording, ts }: PageView): string | undefined {
  if (kind !== 'replay' || !recording.last('action', { from: ts, to: ts, tags: ['click', 'press'] }))
    return undefined;
  const [next] = recording.rows('action', { from: ts + 1, tags: ['click', 'press', 'fill'], limit: 1 });
  const later = Math.min(ts + EFFECT_WITHIN_MS, (next?.ts ?? Infinity) - 1, recording.info.lastAt);
  return later > ts
    ? `This is the page as the action at that ts found it; for what it led to, set ts to ${later}.`
    : undefined;
}
