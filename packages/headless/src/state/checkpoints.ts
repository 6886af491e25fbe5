import { PeekError } from '@peek/protocol/errors';
import type { BrowserContext } from 'playwright-core';
import type { HeadlessSession } from '../session/session';
import { type PageState, readState, writeArea } from './page-state';

const MAX_CHECKPOINTS = 50;

interface Checkpoint {
  state: PageState;
  /** Also the storage of other origins, and IndexedDB. */
  whole: Awaited<ReturnType<BrowserContext['storageState']>>;
}

/** They hold logins, so they live in memory and go with their session. */
const saved = new WeakMap<HeadlessSession, Map<string, Checkpoint>>();

export function checkpointNames(session: HeadlessSession): string[] {
  return [...(saved.get(session)?.keys() ?? [])];
}

export async function saveCheckpoint(session: HeadlessSession, name: string): Promise<void> {
  const own = saved.get(session) ?? new Map<string, Checkpoint>();
  if (own.size >= MAX_CHECKPOINTS && !own.has(name))
    throw new PeekError(
      'too_many_checkpoints',
      `A session keeps ${MAX_CHECKPOINTS} checkpoints.`,
      'Save under a name that is in use.',
    );
  const [state, whole] = await Promise.all([
    readState(session.page),
    session.context.storageState({ indexedDB: true }),
  ]);
  saved.set(session, own.set(name, { state, whole }));
}

export function checkpointOf(session: HeadlessSession, name: string): Checkpoint {
  const checkpoint = saved.get(session)?.get(name);
  if (checkpoint) return checkpoint;
  throw new PeekError(
    'unknown_checkpoint',
    `This session has no checkpoint "${name}".`,
    'Give one of checkpoints, or save it first.',
    {
      checkpoints: checkpointNames(session),
    },
  );
}

/** Puts the state back, then loads the checkpoint's page afresh, so that the app reads it. */
export async function restoreCheckpoint(session: HeadlessSession, name: string): Promise<void> {
  const { state, whole } = checkpointOf(session, name);
  const { page, context } = session;
  await context.setStorageState(whole);
  if (state.url === 'about:blank') return;
  if (new URL(page.url()).origin !== new URL(state.url).origin || page.url() === 'about:blank') {
    // Session storage can be written only from a page of its origin.
    await session.goto(state.url);
    await context.setStorageState(whole);
  }
  await writeArea(page, 'sessionStorage', state.sessionStorage, true);
  const sameDocument = state.url.includes('#') && page.url().split('#')[0] === state.url.split('#')[0];
  await session.goto(state.url);
  if (sameDocument)
    await session.settled(() => session.navigate(state.url, (options) => page.reload(options)));
}
