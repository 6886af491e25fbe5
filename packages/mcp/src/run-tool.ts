import { messageOf, PeekError } from '@peek/protocol/errors';
import { storageFault } from '@peek/store/storage-fault';
import type { z } from 'zod';
import { DEFAULT_MAX_CHARS, fitReply } from './budget';
import { Call, type Caller } from './call';
import type { Cursor, KeptReply } from './cursors';
import { parseInput } from './input';
import { logCall } from './log-call';
import { conceal } from './projects/conceal';
import type { Services } from './services';
import type { Image, Reply, Tool, Unsearched } from './tool';

/** Under the 60 seconds after which common clients give up without a word. */
export const CALL_TIMEOUT_MS = 55_000;

export interface ToolResult {
  text: string;
  images: Image[];
  isError: boolean;
  /** Of a failure. */
  code?: string;
}

/** What every tool shares: checked input, a time limit, gaps, the reply budget, cursors and failures with a next step. */
export async function runTool(
  tool: Tool,
  input: unknown,
  services: Services,
  caller: Caller,
): Promise<ToolResult> {
  const { cursors } = services;
  let budget = DEFAULT_MAX_CHARS;
  const page = (whole: Reply, args: KeptReply['args'], at: Cursor = { id: cursors.newId() }): string => {
    const { summary, unsearched, ...fields } = whole;
    const text = fitReply(
      { summary, ...fields },
      budget,
      at.offsets,
      (offsets) => cursors.encode({ ...at, offsets }),
      unsearched && onward(unsearched, args),
    );
    if (text.includes('"nextCursor":'))
      cursors.keep(at.id, { tool: tool.name, args, reply: whole, isWithdrawn: services.watchRecordings() });
    return text;
  };
  const onward = ({ sessionId, from, to }: Unsearched, args: KeptReply['args']) => {
    const id = cursors.newId();
    cursors.keep(id, { tool: tool.name, args: { ...args, sessionId } });
    return { left: { unsearchedMs: to - from }, nextCursor: cursors.encode({ id, from }) };
  };
  try {
    const { maxChars, cursor, ...given } = parseInput(tool, input);
    budget = maxChars ?? budget;
    const resumed = cursor ? cursors.decode(tool.name, cursor) : undefined;
    const args = { ...(resumed?.kept?.args ?? given), ...(resumed?.from && { from: resumed.from }) };
    if (resumed?.kept?.isWithdrawn?.()) {
      throw new PeekError(
        'invalid_cursor',
        'The rest of that reply is no longer given, since a recording has been deleted or its site turned off.',
        'Calling again without cursor runs the tool again.',
      );
    }
    if (resumed?.kept?.reply)
      return { text: page(resumed.kept.reply, args, resumed), images: [], isError: false };
    if (resumed && !tool.annotations.readOnlyHint) {
      throw new PeekError(
        'invalid_cursor',
        'The rest of that reply is no longer kept.',
        'Calling again without cursor runs the tool again; give a larger maxChars if you do.',
      );
    }
    const { images = [], ...reply } = await replyOf(tool, args, services, { ...caller, maxChars: budget });
    return { text: page(reply, args, resumed), images: resumed ? [] : images, isError: false };
  } catch (error) {
    const { message, code, next, details } = asPeekError(error);
    const { images = [], ...fields } = details as Partial<Reply>;
    return { text: page({ summary: message, code, next, ...fields }, {}), images, isError: true, code };
  }
}

/** A tool's whole reply, uncut, as the commands print it. */
export async function replyOf<Shape extends z.ZodRawShape, Result extends Reply>(
  tool: Tool<Shape, Result>,
  args: z.output<z.ZodObject<Shape>>,
  services: Services,
  caller: Caller & { timeoutMs?: number },
): Promise<Result> {
  const timeoutMs = caller.timeoutMs ?? tool.timeoutMs ?? CALL_TIMEOUT_MS;
  const stop = new AbortController();
  const stopped = new Promise<never>((_resolve, reject) =>
    stop.signal.addEventListener('abort', () => reject(stop.signal.reason)),
  );
  const cancel = (): void =>
    stop.abort(new PeekError('cancelled', 'The call was cancelled.', 'Call again if it is still needed.'));
  const timer = setTimeout(
    () =>
      stop.abort(
        new PeekError(
          'timeout',
          `${tool.name} did not finish within ${timeoutMs / 1000} s.`,
          'Ask for less in one call: a shorter window, a selector, fewer checks or fewer actions.',
        ),
      ),
    timeoutMs,
  );
  caller.signal?.addEventListener('abort', cancel);
  // A handler can outlive its call, and MCP forbids progress after the reply.
  const onProgress: Caller['onProgress'] = (...step) => {
    if (!stop.signal.aborted) caller.onProgress?.(...step);
  };
  const logged = logCall(tool, args, services, caller);
  try {
    const call = new Call(services, { ...caller, onProgress }, stop.signal, Date.now() + timeoutMs);
    const reply = concealFor(await Promise.race([stopped, tool.run(args, call)]), args, services);
    logged('ok', reply);
    const gaps = call.gaps();
    return gaps.length > 0 ? { ...reply, gaps } : reply;
  } catch (thrown) {
    const error = concealFor(thrown, args, services);
    const { code, message, details } = asPeekError(error);
    logged(code, { ...details, summary: message });
    throw error;
  } finally {
    clearTimeout(timer);
    caller.signal?.removeEventListener('abort', cancel);
  }
}

/** A running page is read as it is, and may repeat a login, or what was typed into one of its secret fields. */
function concealFor<T>(reply: T, args: object, { logins, headless }: Services): T {
  const session =
    'sessionId' in args && typeof args.sessionId === 'string'
      ? headless.sessionOf(args.sessionId)
      : undefined;
  return conceal(logins.conceal(reply), session?.recorder.store.distinctiveSecrets ?? []);
}

export function asPeekError(error: unknown): PeekError {
  const known = error instanceof PeekError ? error : storageFault(error);
  if (known) return known;
  return new PeekError(
    'internal_error',
    `peek failed unexpectedly: ${messageOf(error)}`,
    'Call get_status to test the set-up. If all is well there, this is a fault in peek.',
  );
}
