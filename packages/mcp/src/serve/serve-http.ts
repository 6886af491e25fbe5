import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { confine } from '@peek/headless/confinement';
import { keepHeapSmall } from '@peek/headless/heap';
import { Guard } from '@peek/headless/network/guard';
import { within } from '@peek/headless/within';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { describeLimits, startSummary } from '../summary';
import { startTracing } from '../tracing/tracing';
import { answerRequest, type Service } from './answer-request';
import { limitCalls } from './limit-calls';
import { OFFERED_TOOLS } from './offered-tools';
import { describeBrowsers, servedStatus } from './served-status';
import { readSettings, type ServeFlags, type Settings } from './settings';
import { SharedServices } from './shared-services';

/** With the time to close browsers and send spans, this stays under the 10 s that Docker gives. */
const DRAIN_MS = 5_000;
const CLOSE_MS = 2_500;
/** Longer than a load balancer keeps an idle connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const STRONG_KEY_LENGTH = 16;

/** Serves until a signal comes, lets running calls finish, and leaves no browser behind. */
export async function serveHttp(flags: ServeFlags): Promise<void> {
  keepHeapSmall();
  const settings = readSettings(flags);
  // The browser inherits this environment.
  delete process.env.PEEK_API_KEY;
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const tracing = await startTracing();
  const guard = await startGuard(settings);
  confine(guard);
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const address = await listen(http, settings).catch((error: unknown) => {
    guard.close();
    throw error;
  });
  const shutdown = new AbortController();
  const tools = limitCalls([servedStatus(settings), ...OFFERED_TOOLS], settings.limits, shutdown.signal);
  const services = new SharedServices();
  const service: Service = { address, settings, tools, services, tracing, stopping: false };
  const answering = new Set<Promise<unknown>>();
  http.on('request', (request, response) => {
    const answered = new Promise((resolve) => response.once('close', resolve));
    answering.add(answered);
    answered.then(() => answering.delete(answered));
    answerRequest(request, response, service).catch(() => response.destroy());
  });
  // One client's page must not end the sessions of all the others.
  process.on('unhandledRejection', (error) => console.error(`peek: ${messageOf(error).split('\n')[0]}`));
  process.stdout.write(await summaryOf(service));

  await signalled;
  service.stopping = true;
  http.close();
  await within(
    DRAIN_MS,
    services.audits.stopAll().then(() => Promise.all(answering)),
  );
  shutdown.abort();
  await within(
    CLOSE_MS,
    services.close().then(() => Promise.all(answering)),
  );
  await tracing?.close();
  process.exit(0);
}

function startGuard({ allowed, browsers, guardHost }: Settings): Promise<Guard> {
  return Guard.start({ allowed, browsers, host: guardHost }).catch((error: unknown) => {
    throw new PeekError(
      'invalid_setting',
      `peek cannot listen on PEEK_GUARD_HOST: ${messageOf(error)}.`,
      'Set it to a name or an address of this machine.',
    );
  });
}

async function listen(http: Server, { host, port }: Settings): Promise<URL> {
  await once(http.listen(port, host), 'listening').catch((error: unknown) => {
    throw new PeekError(
      'cannot_listen',
      `peek cannot listen on ${host}, port ${port}: ${messageOf(error)}.`,
      'Give a free --port, and as --host an address of this machine.',
    );
  });
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/mcp`);
}

async function summaryOf({ address, settings, tracing }: Service): Promise<string> {
  const { limits, allowHosts, apiKey } = settings;
  return startSummary(`at ${address}`, {
    Limits: `${describeLimits(limits.callSeconds)}, ${limits.maxCalls} at once; ${limits.requestBytes} bytes a request`,
    Network: ['public addresses', ...allowHosts].join(', '),
    Browser: await describeBrowsers(settings),
    Tracing: (await tracing?.describe()) ?? 'off',
    Warning: apiKey.length < STRONG_KEY_LENGTH ? 'PEEK_API_KEY is short enough to guess' : undefined,
  });
}
