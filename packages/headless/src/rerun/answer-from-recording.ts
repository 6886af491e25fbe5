import { STATIC_TYPES } from '@peek/analysis/steps/network-rules';
import type { RecordedReply } from '@peek/analysis/steps/plan';
import type { BrowserContext } from 'playwright-core';
import { bundleSource } from '../page-bundle';

/** Answers fetch and XHR from the recording, and lets only GETs of documents and static files out. The generated test's counterpart is `mocksCode`. */
export async function answerFromRecording(context: BrowserContext, replies: RecordedReply[]): Promise<void> {
  const used = new Set<RecordedReply | undefined>();
  await context.routeWebSocket(/./, () => {});
  await context.addInitScript(bundleSource('hold-back'));
  await context.route(/./, (route) => {
    const request = route.request();
    const type = request.resourceType();
    if (request.method() === 'GET' && STATIC_TYPES.includes(type)) return route.fallback();
    if (type !== 'fetch' && type !== 'xhr') return route.abort();
    const { pathname, search } = new URL(request.url());
    const sent = request.postData();
    const similar = replies.filter((reply) => reply.method === request.method() && reply.path === pathname);
    const same = similar.filter((reply) => reply.search === search && (reply.sent ?? sent) === sent);
    const fitting = same.length > 0 ? same : similar;
    const reply = fitting.find((one) => !used.has(one)) ?? fitting.at(-1);
    used.add(reply);
    return reply?.response ? route.fulfill(reply.response) : route.abort();
  });
}
