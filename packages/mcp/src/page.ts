import type { PageView } from '@peek/headless/page-view';
import type { HeadlessSession } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import { parseViewport, type Viewport } from '@peek/protocol/viewport';
import { z } from 'zod';
import { sessionArg } from './args';
import type { Call } from './call';
import { loginArgs, loginOf } from './login';

/** How a tool names the page that it looks at: a session at a moment, or a URL opened for this call. */
export const pageArgs = {
  ...sessionArg,
  ts: z.number().optional(),
  url: z.string().optional(),
  ...loginArgs,
};

export type PageArgs = z.output<z.ZodObject<typeof pageArgs>> & { viewport?: string };

type Use<T> = (view: PageView) => Promise<T>;

/** Lends the page to `use`. It is gone afterwards, and a URL's recording with it, so read all that the reply needs within. */
export async function withPage<T>(args: PageArgs, call: Call, use: Use<T>): Promise<T> {
  refuseIdleArguments(args);
  const viewport = args.viewport === undefined ? undefined : parseViewport(args.viewport);
  if (opensPage(args)) return withUrl(args, viewport, call, use);
  const session = args.ts === undefined ? await call.running(args.sessionId) : undefined;
  return session ? withRunning(session, viewport, use) : withMoment(args, viewport, call, use);
}

/** A project on its own stands for its base URL. */
export function opensPage({ url, project }: PageArgs): boolean {
  return (url ?? project) !== undefined;
}

export function refuseIdleArguments({ sessionId, ts, url, project, storageState }: PageArgs): void {
  if (url !== undefined && (sessionId !== undefined || ts !== undefined))
    throw new PeekError(
      'invalid_argument',
      'url opens a new page, so it does not go with sessionId or ts.',
      'Pass either url, or sessionId with an optional ts.',
    );
  if (url === undefined && (project === undefined ? storageState : (sessionId ?? ts)) !== undefined)
    throw new PeekError(
      'invalid_argument',
      'A login applies only to a page opened by url.',
      'Pass url, or leave the login out.',
    );
}

async function withUrl<T>(
  args: PageArgs,
  viewport: Viewport | undefined,
  call: Call,
  use: Use<T>,
): Promise<T> {
  const { HeadlessSession } = await import('@peek/headless/session/session');
  const login = await loginOf(args, call);
  const url = login.urlOf(args.url) ?? '';
  const session = await HeadlessSession.open({ ...(await login.options()), viewport });
  call.signal.addEventListener('abort', () => void session.close());
  try {
    call.signal.throwIfAborted();
    return await session.explaining(async () => {
      await login.goto(session, url);
      return use(await session.view());
    });
  } finally {
    void session.close();
  }
}

function withRunning<T>(session: HeadlessSession, viewport: Viewport | undefined, use: Use<T>): Promise<T> {
  const resize = (size: Viewport) => session.settled(() => session.page.setViewportSize(size));
  return session.exclusively(async () => {
    const own = session.page.viewportSize();
    if (viewport) await resize(viewport);
    try {
      return await use(await session.view());
    } finally {
      if (viewport && own) await resize(own);
    }
  });
}

async function withMoment<T>(
  { sessionId, ts }: PageArgs,
  viewport: Viewport | undefined,
  call: Call,
  use: Use<T>,
): Promise<T> {
  const recording = await call.recording({ sessionId });
  const { live, lastAt } = recording.info;
  const moment = Math.min(ts ?? Infinity, live ? Math.max(lastAt, Date.now()) : lastAt);
  // A gap at any time since the snapshot leaves the page in doubt.
  const [snapshot] = recording.chunksAt(recording.loadAt(moment)?.load ?? 0, moment);
  call.covers(recording, { from: Math.min((snapshot?.to ?? moment) + 1, moment), to: moment });
  const { openReplay } = await import('@peek/headless/replay/open-replay');
  const replay = await openReplay(recording, moment, { viewport });
  try {
    return await use(replay);
  } finally {
    replay.close();
  }
}
