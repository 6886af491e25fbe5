import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { VIEWER_PATH } from '@peek/protocol/viewer-path';
import { answerCall, isCallName } from './answer-call';
import { viewerPage } from './viewer-page';

const HEADERS = {
  'cache-control': 'no-store',
  // The page's own policy is in its markup, where an export has it too. This part works only as a header.
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

type Reply = [status: number, type: string, body: string];

/**
 * Serves the viewer until the process ends, and gives its URL. Whatever was recorded leaves as JSON,
 * assets included, so no address opens a stored SVG or HTML file as a document.
 */
export async function serveViewer(): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  const server = createServer(async (request, response) => {
    const [status, type, body] = await reply(request, token);
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${VIEWER_PATH}?token=${token}`;
}

async function reply({ headers, socket, method, url = '' }: IncomingMessage, token: string): Promise<Reply> {
  // A site can point a name of its own at loopback, and would then count as this origin.
  if (!['127.0.0.1', 'localhost'].some((name) => headers.host === `${name}:${socket.localPort}`))
    return [403, 'text/plain', 'The peek viewer answers only at its loopback address.'];
  const [, path = '', search] = /^([^?]*)(.*)$/s.exec(url) ?? [];
  const query = new URLSearchParams(search);
  if (!matches(query.get('token') ?? '', token))
    return [401, 'text/plain', 'The token is missing or wrong. Open the address that `peek view` printed.'];
  if (method !== 'GET' && method !== 'HEAD') return [405, 'text/plain', 'The peek viewer only reads.'];
  const name = path.slice(VIEWER_PATH.length);
  try {
    if (path === VIEWER_PATH) return [200, 'text/html', viewerPage()];
    if (!path.startsWith(VIEWER_PATH) || !isCallName(name)) return [404, 'text/plain', 'Not found.'];
    return [200, 'application/json', JSON.stringify(await answerCall(name, query.get('args') ?? ''))];
  } catch (error) {
    return [error instanceof PeekError ? 400 : 500, 'text/plain', messageOf(error)];
  }
}

function matches(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
