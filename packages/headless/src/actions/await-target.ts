import { setTimeout as pause } from 'node:timers/promises';
import type { TargetQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { isShowing, type Located, locate } from '../locate';
import type { Batch } from './turn';

/** The action before has settled, so a target that is missing now will seldom come. */
const PATIENCE_MS = 1_500;
const POLL_MS = 50;

export async function awaitTarget(
  { session, signal, deadline }: Batch,
  target: TargetQuery,
  timeoutMs = PATIENCE_MS,
): Promise<Located> {
  const view = { root: session.page.mainFrame(), recording: session.recording() };
  const end = Math.min(deadline, Date.now() + timeoutMs);
  try {
    return await locate(view, target);
  } catch (error) {
    // Any other failure of Playwright's means that the page is between two documents.
    if (error instanceof PeekError && error.code !== 'no_match') throw error;
  }
  while (Date.now() < end && session.running && !(await isShowing(view, target)))
    await pause(POLL_MS, undefined, { signal });
  await session.flush();
  return locate(view, target);
}
