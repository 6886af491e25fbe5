import {
  type CallParams,
  type CallResult,
  type CallType,
  extensionCalls,
} from '@peek/protocol/extension-calls';
import { problemOf, type Request, versionMismatch } from '@peek/protocol/host-messages';
import { VERSION } from '@peek/protocol/version';
import { act } from './acting/act';
import { quiet, shows } from './acting/aftermath';
import { browserName } from './browser-name';
import { authorize } from './consent/authorize';
import { checkLoan, decideOnLoan, lendLogin } from './consent/loans';
import { flush } from './flush';
import type { Worker } from './worker';

/** `signal` aborts when the caller hangs up. */
type Handlers = {
  [T in CallType]: (worker: Worker, params: CallParams<T>, signal: AbortSignal) => Promise<CallResult<T>>;
};

const handlers: Handlers = {
  flush,
  deleted: async ({ sessionEnds }, { sessionIds }) => {
    await sessionEnds.deleted(sessionIds);
    return {};
  },
  authorize,
  'take-turn': ({ turns }, params, signal) => turns.take(params, signal),
  act,
  quiet,
  shows,
  suggest: ({ suggestions }, params) => suggestions.suggest(params),
  'lend-login': lendLogin,
  'check-loan': checkLoan,
  'decide-on-loan': decideOnLoan,
  status: async ({ outbox, relays }) => ({
    version: VERSION,
    browser: browserName(),
    backlog: { batches: outbox.count, bytes: outbox.size },
    recordedTabs: relays.connected((document) => document.top).length,
  }),
};

/** Answers the calls that come through the host's socket. */
export function answerCalls(worker: Worker): void {
  const running = new Map<number, AbortController>();
  // The callers went with their host, and the next one numbers its calls afresh.
  worker.host.lost.on(() => {
    for (const call of running.values()) call.abort();
  });
  worker.host.received.on(async (message) => {
    if (message.type === 'cancel') running.get(message.id)?.abort();
    if (message.type !== 'call') return;
    const { id, request } = message;
    const call = new AbortController();
    running.set(id, call);
    const outcome = await run(worker, request, call.signal).then(
      (result) => ({ result }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (running.get(id) === call) running.delete(id);
    if (!call.signal.aborted) worker.host.send({ type: 'reply', id, outcome });
  });
}

async function run(worker: Worker, { type, params }: Request, signal: AbortSignal): Promise<unknown> {
  const known = Object.hasOwn(extensionCalls, type) ? (type as CallType) : undefined;
  const parsed = known && extensionCalls[known].params.safeParse(params).data;
  if (known && parsed) return dispatch(known, worker, parsed, signal);
  throw versionMismatch(`The extension (${VERSION}) does not understand this call.`);
}

function dispatch<T extends CallType>(type: T, worker: Worker, params: CallParams<T>, signal: AbortSignal) {
  return handlers[type](worker, params, signal);
}
