import type { BrowserContext } from 'playwright-core';

export interface RecordedReply {
  method: string;
  path: string;
  search: string;
  /** The request's body, where that tells several replies apart. */
  sent: string | null;
  /** Null where the request failed. */
  response: { status: number; contentType: string; body: string; headers?: Record<string, string> } | null;
  /** It came late: after so long, and after the reply at that index. */
  held?: { ms: number; after?: number };
}

/** Gives API calls and form posts the recorded replies. Only GETs of documents and static files reach a server. */
export async function answerFromRecording(context: BrowserContext, replies: RecordedReply[]): Promise<void> {
  const used = new Set<RecordedReply | undefined>();
  const given = new Set<RecordedReply | undefined>();
  const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
  await context.routeWebSocket(/./, () => {});
  // What a page sends as it unloads passes by every route.
  await context.addInitScript(() => {
    navigator.sendBeacon = () => true;
    const send = fetch;
    window.fetch = (input, init) => send(input, { ...init, keepalive: false });
    const policy = {
      httpEquiv: 'Content-Security-Policy',
      content: "connect-src 'none'; form-action 'none'",
    };
    const seal = Object.assign(document.createElement('meta'), policy);
    addEventListener('pagehide', () => document.head?.append(seal), true);
  });
  await context.route(/./, async (route, request) => {
    const [method, type, sent] = [request.method(), request.resourceType(), request.postData()];
    const isFile = /document|script|stylesheet|image|font|media|texttrack|manifest/.test(type);
    if (method === 'GET' && isFile) return route.fallback();
    const { pathname, search } = new URL(request.url());
    const similar = replies.filter((reply) => reply.method === method && reply.path === pathname);
    const same = similar.filter((reply) => reply.search === search && (reply.sent ?? sent) === sent);
    const fitting = same.length > 0 ? same : similar;
    const reply = fitting.find((one) => !used.has(one)) ?? fitting.at(-1);
    used.add(reply);
    if (reply?.held) {
      const { ms, after = -1 } = reply.held;
      await pause(ms);
      for (let waits = 0; after >= 0 && !given.has(replies[after]) && waits < 40; waits++) await pause(50);
      await pause(20);
    }
    await (reply?.response ? route.fulfill(reply.response) : route.abort()).catch(() => {});
    given.add(reply);
  });
}
