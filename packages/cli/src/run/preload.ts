import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { ERROR_HEADER, REQUEST_HEADER, type ServerNote } from '@peek/protocol/server-log';
import { Allowance, ENTRY_CHARS } from './allowance';
import { channelOf } from './channel';

/**
 * Every Node process under `peek run` loads this. In one that serves HTTP, it tells `peek run` which request each
 * write to stdout and stderr belongs to. The output itself goes where it always does.
 */

/** A timer or a watcher that a request started may log for hours, which is not that request's doing. */
const AFTER_REPLY_MS = 5_000;
const SEND_EVERY_MS = 20;
const MAX_WAITING_CHARS = 1_000_000;
const MAX_TEXT_CHARS = 32_000;
const MAX_BODY_CHARS = 8_000;
const SITE_FRAMES = 25;
/** A stack costs more than the line that it is for. */
const MAX_SITES_PER_SEND = 5;
/** A frame, which may follow a colour code. */
const HAS_STACK = /\n\S{0,12}\s+at .*:\d+:\d+/;

interface Context {
  id: string;
  response: ServerResponse;
  answeredAt?: number;
  loggedError?: boolean;
}

const channel = channelOf(process.env);
const contexts = new AsyncLocalStorage<Context | undefined>();
const chatter = new Allowance();
const CONTEXT = Symbol('peek');
const patched = new WeakSet<object>();
const ports = new Set<number>();
let prefix = '';
let count = 0;
let socket: Socket | undefined;
let waiting = '';
let sites = 0;

function send(): void {
  if (waiting && socket?.writable && socket.writableLength < MAX_WAITING_CHARS) socket.write(waiting);
  [waiting, sites] = ['', 0];
}

function tell(note: ServerNote): void {
  if (!waiting) contexts.run(undefined, () => setTimeout(send, SEND_EVERY_MS).unref());
  if (waiting.length < MAX_WAITING_CHARS) waiting += `${JSON.stringify(note)}\n`;
}

/** The stack of the present call. */
function site(): string | undefined {
  if (sites++ >= MAX_SITES_PER_SEND) return undefined;
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = SITE_FRAMES;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return String(stack).replace(/^.*preload\.cjs.*\n/gm, '');
}

function hear(chunk: unknown, toStderr: boolean): void {
  const context = contexts.getStore();
  if (!context) return;
  const ts = Date.now();
  if (context.response.writableEnded && ts - (context.answeredAt ?? ts) > AFTER_REPLY_MS) return;
  const text = (typeof chunk === 'string' ? chunk : Buffer.from(chunk as Uint8Array).toString()).slice(
    0,
    MAX_TEXT_CHARS,
  );
  const hasStack = HAS_STACK.test(text);
  if (!hasStack && !toStderr && !chatter.take(text.length + ENTRY_CHARS)) return;
  context.loggedError ||= hasStack || toStderr;
  if (hasStack && /Error\b/.test(text) && !context.response.headersSent)
    context.response.setHeader(ERROR_HEADER, '1');
  tell({
    request: context.id,
    ts,
    text,
    isError: hasStack || toStderr || undefined,
    site: toStderr && !hasStack ? site() : undefined,
  });
}

function hearBody(chunk: Buffer | string): void {
  const body = chunk.slice(0, MAX_BODY_CHARS).toString();
  if (/pass|pwd|secret|token|otp|cv[cv]|pin/i.test(body)) tell({ body });
}

function start(address: string): void {
  const server = /[\w-]{1,20}(?=(\.\w+)?$)/.exec(process.argv[1] ?? '')?.[0] ?? 'node';
  prefix = `${server}/${Buffer.from(crypto.getRandomValues(new Uint8Array(4))).toString('hex')}/`;
  socket = (require('node:net') as typeof import('node:net'))
    .connect(address)
    .on('error', () => {})
    .unref();
  process.on('exit', send);
  for (const stream of [process.stdout, process.stderr]) {
    const { write } = stream;
    stream.write = function (this: unknown, ...args: unknown[]) {
      safely(() => hear(args[0], stream === process.stderr));
      return Reflect.apply(write, this, args);
    };
  }
}

function safely(work: () => void): void {
  try {
    work();
  } catch {
    // No fault here may reach the server.
  }
}

function begin(address: string, { request, response, socket: { localPort = 0 } }: Exchange): void {
  if (!socket) start(address);
  if (ports.size < ports.add(localPort).size) tell({ port: localPort });
  const context: Context = { id: prefix + ++count, response };
  response.setHeader(REQUEST_HEADER, context.id);
  contexts.enterWith(context);
  // A body's events come from the connection, which outlives the request.
  if (request.method !== 'GET') {
    const { emit } = request;
    let isFirst = true;
    request.emit = (...args: unknown[]) => {
      if (args[0] === 'data' && isFirst) safely(() => hearBody(args[1] as Buffer | string));
      isFirst &&= args[0] !== 'data';
      return contexts.run(context, () => Reflect.apply(emit, request, args));
    };
  }
  (response as Answer)[CONTEXT] = context;
  const prototype: ServerResponse = Object.getPrototypeOf(response);
  if (!patched.has(prototype)) hearAnswers(prototype);
}

type Answer = ServerResponse & { [CONTEXT]?: Context };

/** A 500 for which nothing was logged has no better place than the line that gave it. */
function hearAnswers(prototype: ServerResponse): void {
  const { writeHead } = prototype;
  patched.add(prototype);
  prototype.writeHead = function (this: Answer, ...args: unknown[]) {
    const context = this[CONTEXT];
    if (context) context.answeredAt = Date.now();
    if (context && Number(args[0]) >= 500 && !context.loggedError)
      safely(() =>
        tell({
          request: context.id,
          ts: Date.now(),
          text: `(It answered ${args[0]} here.)`,
          isError: true,
          site: site(),
        }),
      );
    return Reflect.apply(writeHead, this, args);
  };
}

interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  socket: Socket;
}

if (channel)
  subscribe('http.server.request.start', (message) => safely(() => begin(channel, message as Exchange)));
