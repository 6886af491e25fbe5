import { STATIC_TYPES } from '../steps/network-rules';
import type { RecordedReply } from '../steps/plan';
import { literal } from './literal';

/** The recorded network, for a generated test. The rerun's counterpart is `answerFromRecording`. */
export function mocksCode(replies: RecordedReply[]): string {
  const list = replies.map((reply) => `  ${literal(reply)},\n`).join('');
  const answer = `const { pathname, search } = new URL(request.url());
    const sent = request.postData();
    const similar = replies.filter((reply) => reply.method === request.method() && reply.path === pathname);
    const same = similar.filter((reply) => reply.search === search && (reply.sent ?? sent) === sent);
    const fitting = same.length > 0 ? same : similar;
    const reply = fitting.find((one) => !used.has(one)) ?? fitting.at(-1);
    used.add(reply);
    return reply?.response ? route.fulfill(reply.response) : route.abort();`;
  return `${list && `const replies = [\n${list}];\n\n`}// API calls get the recorded replies. Only GETs of documents and static files reach a server.
test.beforeEach(async ({ context }) => {${list && '\n  const used = new Set();'}
  await context.routeWebSocket(/./, () => {});
  // What a page sends as it unloads passes by every route.
  await context.addInitScript(() => {
    navigator.sendBeacon = () => true;
    const send = fetch;
    window.fetch = (input, init) => send(input, { ...init, keepalive: false });
    const policy = { httpEquiv: 'Content-Security-Policy', content: "connect-src 'none'; form-action 'none'" };
    addEventListener('pagehide', () => document.head?.append(Object.assign(document.createElement('meta'), policy)), true);
  });
  await context.route(/./, (route) => {
    const request = route.request();
    const type = request.resourceType();
    if (request.method() === 'GET' && ${literal(STATIC_TYPES)}.includes(type)) return route.continue();
    ${list ? `if (type !== 'fetch' && type !== 'xhr') return route.abort();\n    ${answer}` : 'return route.abort();'}
  });
});`;
}
