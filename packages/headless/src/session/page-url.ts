import { fileURLToPath } from 'node:url';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { isLoopback } from '@peek/protocol/origins';
import type { BrowserContext } from 'playwright-core';
import { agentReadablePath, isUnderPeekHome } from '../local-file';

/** The URL to open for what an agent wrote: `localhost:3000` needs no scheme, and a path is relative to `base`. */
export function pageUrl(given: string, base?: string): string {
  const text = given.trim();
  const hosted = /^[\w.-]+:\d+(?:[/?#]|$)/.test(text) || isLoopback(`http://${text}`);
  const spelled = hosted && !/^[/?#]/.test(text) ? `http://${text}` : text;
  const url = URL.canParse(spelled, base) ? new URL(spelled, base) : undefined;
  if (url?.protocol === 'file:' && !url.host) agentReadablePath(fileURLToPath(url));
  else if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new PeekError(
      'invalid_url',
      `"${given}" is not a page that peek opens.`,
      'Give a whole http, https or file URL, such as http://localhost:3000/.',
    );
  return url.href;
}

const guarded = new WeakSet<BrowserContext>();

/** A file page can frame or link to other files. Web pages cannot, so they are spared the cost of a route. */
export async function guardFiles(context: BrowserContext): Promise<void> {
  if (guarded.has(context)) return;
  guarded.add(context);
  await context.route(
    (url) => url.protocol === 'file:' && (url.host !== '' || isUnderPeekHome(fileURLToPath(url))),
    (route) => route.abort('accessdenied'),
  );
}

const REMEDIES: [RegExp, string][] = [
  [
    /network rule/,
    'Loopback and private addresses open only if the server was started with --allow-host for them, and link-local ones never.',
  ],
  [/PROXY_CONNECTION_/, 'The browser cannot reach its proxy. Under peek serve, check PEEK_GUARD_HOST.'],
  [/CONNECTION_|EMPTY_RESPONSE|ADDRESS_/, 'Start the server, or check the port in the URL.'],
  [/NAME_NOT_RESOLVED/, 'Check the host name in the URL.'],
  [/FILE_NOT_FOUND/, 'Check the path: a file URL holds an absolute one.'],
  [/CERT_|SSL_/, 'Use http for a local server, or have the system trust its certificate.'],
  [
    /INTERNET_DISCONNECTED/,
    'If the session was set to offline, set network to online with configure_session.',
  ],
  [/UNSAFE_PORT/, 'Chromium refuses this port: serve the app on another.'],
  [/Download is starting/, 'The URL is a file to save, not a page: use the download action.'],
];

export function navigationFailure(url: string, error: unknown): PeekError {
  const message = messageOf(error);
  const cause = /net::\w+/.exec(message)?.[0] ?? message.replace(/^\w+\.\w+: |\.?\n.*/gs, '');
  return new PeekError(
    'navigation_failed',
    `${url} could not be opened: ${cause}.`,
    REMEDIES.find(([pattern]) => pattern.test(cause))?.[1] ?? 'Check that the server answers at that URL.',
  );
}
