import type { HeadlessSession } from '@peek/headless/session/session';
import { plural } from '@peek/protocol/text';
import { DEFAULT_VIEWPORT, formatViewport, parseViewport } from '@peek/protocol/viewport';
import { z } from 'zod';
import { loginArgs, loginOf } from '../login';
import { defineTool } from '../tool';

export const openSession = defineTool({
  name: 'open_session',
  group: 'headless',
  description:
    "Open a page in an isolated, recorded browser to test an app yourself, apart from the user's tabs. Every reading and checking tool takes its sessionId.",
  input: {
    url: z.string().optional(),
    ...loginArgs,
    viewport: z.string().optional(),
    headed: z.boolean().optional(),
    video: z.boolean().optional(),
    actReason: z.string().optional().describe('Why you will click or type; without it, observe-only'),
  },
  annotations: { destructiveHint: false },
  async run({ viewport: size, headed, video, actReason, ...args }, call) {
    const viewport = size === undefined ? DEFAULT_VIEWPORT : parseViewport(size);
    const login = await loginOf(args, call);
    const url = login.urlOf(args.url);
    const session = await call.services.headless.open({
      ...(await login.options()),
      viewport,
      headed,
      video,
    });
    session.actReason = actReason?.trim() || undefined;
    try {
      // All in one turn, so that the session is never idle before its id is known.
      const { sentence, effects, ...page } = await session.exclusively(async () => {
        if (url !== undefined) await login.goto(session, url);
        call.signal.throwIfAborted();
        return { ...(await describe(session)), effects: await session.sideEffects.take() };
      });
      const mode = session.actReason ? '' : ' It is observe-only until request_authorization gives a reason.';
      return {
        summary: sentence + mode,
        sessionId: session.id,
        ...page,
        viewport: formatViewport(viewport),
        canAct: Boolean(session.actReason),
        ...effects,
      };
    } catch (error) {
      // Nobody has its id.
      await session.close();
      throw error;
    }
  },
});

async function describe(session: HeadlessSession) {
  const recording = await session.flush();
  const { url, title, errorCount } = recording.info;
  if (!url) return { sentence: 'Opened a blank page.' };
  const status = recording
    .rows('request', { tags: ['document'] })
    .findLast((request) => url.startsWith(request.url))?.status;
  const failedRequests = recording.count('request', { problemsOnly: true });
  const faults = [
    status !== undefined && status >= 400 && `status ${status}`,
    errorCount > 0 && plural(errorCount, 'error'),
    failedRequests > 0 && plural(failedRequests, 'failed request'),
  ].filter(Boolean);
  const sentence = `Opened the page${faults.length > 0 ? `, with ${faults.join(', ')}` : ''}.`;
  return { sentence, url, title, status, errorCount, failedRequests };
}
