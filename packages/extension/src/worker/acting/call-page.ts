import type { Failure } from '@peek/protocol/action-steps';
import { messageOf, PeekError } from '@peek/protocol/errors';
import hands from '../../hands/hands.iife?iife';
import type { Bridge } from '../../page/bridge';
import bridge from '../../page/bridge.iife?iife';
import type { Frame } from './frames';

type Hands = typeof import('../../hands/hands');
type Document = Pick<Frame, 'tabId' | 'documentId'>;

const POLL_MS = 100;
const LIMIT_MS = 20_000;
/** An action's step waits for as long as the agent's `timeoutMs` says. */
const STEP_LIMIT_MS = 60_000;

/** Calls the extension's own code in a document. The page's scripts cannot reach into that world. */
export function callHands<Method extends keyof Hands>(
  frame: Document,
  method: Method,
  ...args: Parameters<Hands[Method]>
) {
  return call(frame, 'ISOLATED', method, args) as Promise<Awaited<ReturnType<Hands[Method]>>>;
}

/** Calls into the page's world, whose answers the page can forge. */
export function callBridge<Method extends keyof Bridge>(
  frame: Document,
  method: Method,
  ...args: Parameters<Bridge[Method]>
) {
  return call(frame, 'MAIN', method, args);
}

export function isPageGone(error: unknown): boolean {
  return error instanceof PeekError && error.code === 'page_gone';
}

async function call(
  { tabId, documentId }: Document,
  world: 'ISOLATED' | 'MAIN',
  method: string,
  args: unknown[],
) {
  const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
  const invoke = async () => {
    const key = world === 'MAIN' ? 'peek.bridge' : 'peek.hands';
    const [injection] = await chrome.scripting.executeScript({
      ...where,
      world,
      func: dispatch,
      args: [key, method, JSON.stringify(args)],
    });
    return injection?.result;
  };
  const injectAndInvoke = async () => {
    const first = await invoke();
    if (first !== 'absent') return first;
    await chrome.scripting.executeScript({ ...where, files: [bridge], world: 'MAIN' });
    await chrome.scripting.executeScript({ ...where, files: [hands] });
    return invoke();
  };
  const json = await whileActive(
    documentId,
    method === 'proceed' ? STEP_LIMIT_MS : LIMIT_MS,
    injectAndInvoke(),
  );
  if (!json || json === 'absent') throw pageGone('it did not answer');
  const { value, failure }: { value?: unknown; failure?: Failure } = JSON.parse(json);
  if (failure) throw new PeekError(failure.code, failure.message, failure.next, failure.details);
  return value;
}

/** Runs in the page. Chrome drops what a script throws, and turns `undefined` into `null`, so both ways carry JSON. */
async function dispatch(key: string, method: string, json: string): Promise<string> {
  const api = Reflect.get(globalThis, Symbol.for(key));
  if (!api) return 'absent';
  try {
    return JSON.stringify({
      value: await api[method](...JSON.parse(json).map((arg: unknown) => arg ?? undefined)),
    });
  } catch (error) {
    return JSON.stringify({ failure: api.failureOf?.(error) });
  }
}

/** A script in a document that enters the page cache neither ends nor fails. */
function whileActive<T>(documentId: string, limitMs: number, work: Promise<T>): Promise<T> {
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  const limit = Date.now() + limitMs;
  const poll = setInterval(async () => {
    const frame = await chrome.webNavigation.getFrame({ documentId }).catch(() => null);
    if (frame?.documentLifecycle !== 'active') reject(pageGone('it was left'));
    else if (Date.now() > limit) reject(pageBusy());
  }, POLL_MS);
  work.then(resolve, (error: unknown) => reject(pageGone(messageOf(error))));
  return promise.finally(() => clearInterval(poll));
}

function pageGone(why: string): PeekError {
  return new PeekError(
    'page_gone',
    `The page could not be reached: ${why}.`,
    'See where the tab is with get_dom_snapshot, and try again.',
  );
}

function pageBusy(): PeekError {
  return new PeekError(
    'page_busy',
    'The page does not answer.',
    'Ask the user whether it shows a dialog, is paused in DevTools, or hangs.',
  );
}
