import { browserEndpoints } from '@peek/headless/browsers/endpoints';
import { crawlConcurrency } from '@peek/headless/crawl/concurrency';
import { type Allowance, parseAllowance } from '@peek/headless/network/address-rule';
import { sessionLimits, setting } from '@peek/headless/session/limits';
import { PeekError } from '@peek/protocol/errors';
import { isLoopback } from '@peek/protocol/origins';
import { CALL_TIMEOUT_MS } from '../run-tool';

const DEFAULT_PORT = 8787;
const MAX_CALL_SECONDS = 3_600;

export interface ServeFlags {
  host?: string;
  port?: string;
  allowHost?: string[];
}

export type Settings = ReturnType<typeof readSettings>;

/** From flags, or else the environment. All that is wrong with them is found before the server listens. */
export function readSettings({ host, port, allowHost }: ServeFlags) {
  const { PEEK_API_KEY = '', PEEK_ALLOW_HOST = '', PEEK_GUARD_HOST, PORT } = process.env;
  const allowHosts = (allowHost ?? [PEEK_ALLOW_HOST]).flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  const browsers = browserEndpoints();
  const guardHost = PEEK_GUARD_HOST?.trim() || undefined;
  if (!guardHost && !browsers.every(isLoopback))
    throw invalid(
      'PEEK_BROWSER_ENDPOINT names another machine, whose pages must connect through this one.',
      'Set PEEK_GUARD_HOST to the name or address at which the browsers reach this machine.',
    );
  crawlConcurrency();
  return {
    apiKey: keyOf(PEEK_API_KEY.trim()),
    // An empty host would be every interface.
    host: host?.trim().replace(/^\[|\]$/g, '') || '127.0.0.1',
    port: portOf(port ?? (PORT?.trim() || String(DEFAULT_PORT))),
    allowHosts,
    allowed: allowHosts.map(allowanceOf),
    browsers,
    guardHost,
    limits: {
      ...sessionLimits(),
      maxCalls: Math.ceil(setting('PEEK_MAX_CALLS', 32)),
      callSeconds: Math.min(setting('PEEK_CALL_SECONDS', CALL_TIMEOUT_MS / 1_000), MAX_CALL_SECONDS),
      requestBytes: Math.ceil(setting('PEEK_MAX_REQUEST_BYTES', 2 ** 20)),
    },
  };
}

function keyOf(key: string): string {
  const next =
    'Set it to a long random secret, in the environment or in .env. `openssl rand -hex 32` makes one.';
  if (!key) throw invalid('peek serve does not start without PEEK_API_KEY.', next);
  if (/[^ -~]/.test(key))
    throw invalid('PEEK_API_KEY holds a character that an HTTP header cannot carry.', next);
  return key;
}

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw invalid(
    `"${text}" is not a port.`,
    'Give --port or PORT a number up to 65535, or 0 for any free one.',
  );
}

function allowanceOf(text: string): Allowance {
  const allowance = parseAllowance(text);
  if (!allowance)
    throw invalid(
      `--allow-host cannot take "${text}".`,
      'Give a host or a range, such as staging.internal, *.test.internal, localhost:3000 or 10.0.0.0/8.',
    );
  return allowance;
}

function invalid(message: string, next: string): PeekError {
  return new PeekError('invalid_setting', message, next);
}
