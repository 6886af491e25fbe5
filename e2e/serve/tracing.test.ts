import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { expect, test } from '../fixtures/test';
import { KEY, startServer } from './start-server';

const [TRACE, PARENT] = ['0af7651916cd43dd8448eb211c80319c', 'b7ad6b7169203331'];
const traceparent = `00-${TRACE}-${PARENT}-01`;

/** An OTLP receiver. */
async function collect(serve) {
  const bodies = [];
  const site = await serve({
    '/v1/traces': async (request, response) => {
      bodies.push(await buffer(request));
      response.end();
    },
  });
  const spans = () =>
    bodies
      .flatMap((body) => JSON.parse(body).resourceSpans)
      .flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
  return { site, bodies, spans, env: { OTEL_EXPORTER_OTLP_ENDPOINT: site.origin } };
}

function expectUnderCaller(spans, request, tool) {
  const span = spans.find(({ name }) => name === `execute_tool ${tool}`);
  expect(span.traceId).toBe(TRACE);
  expect(spans.find(({ spanId }) => spanId === span.parentSpanId)).toMatchObject({
    name: request,
    traceId: TRACE,
    parentSpanId: PARENT,
  });
  return span;
}

test("a tool's span lies under the caller's, and holds nothing of the page", async ({ home, serve }) => {
  const collector = await collect(serve);
  const site = await serve({ '/zebra': '<title>Zebra</title><p>Zebra</p>' });
  const server = await startServer(home, { allow: [site.origin], env: collector.env });
  onTestFinished(() => server.stop());
  expect(server.output).toContain('the collector answers');
  const agent = await server.connect({ 'x-api-key': KEY, traceparent });
  await agent.call('get_dom_snapshot', { url: site.url('/zebra') });
  await agent.fail('close_session', { sessionId: 'zebra' });
  await server.stop();

  expectUnderCaller(collector.spans(), 'POST /mcp', 'get_dom_snapshot');
  expect(expectUnderCaller(collector.spans(), 'POST /mcp', 'close_session')).toMatchObject({
    status: { code: 2 },
    attributes: expect.arrayContaining([{ key: 'error.type', value: { stringValue: 'unknown_session' } }]),
  });
  expect(collector.bodies.join()).not.toMatch(new RegExp(`zebra|${KEY}`, 'i'));
});

test('peek mcp continues the trace in _meta, as JSON or protobuf', async ({ home, serve }) => {
  const traced = async (env) => {
    const collector = await collect(serve);
    const agent = await connectAgent(home, { env: { ...collector.env, ...env } });
    await agent.client.callTool({
      name: 'get_status',
      arguments: { topic: 'setup' },
      _meta: { traceparent },
    });
    await expect.poll(() => collector.bodies.join()).toContain('execute_tool');
    await agent.close();
    return collector;
  };
  const [json, protobuf] = await Promise.all([
    traced({}),
    traced({ OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf' }),
  ]);
  expectUnderCaller(json.spans(), 'tools/call', 'get_status');
  expect(Buffer.concat(protobuf.bodies).includes(Buffer.from(TRACE, 'hex'))).toBe(true);
});

test('the SDK is loaded only with an endpoint', async ({ peek, home, serve }) => {
  const loadsSdk = async (name, env) => {
    const folder = join(home.dir, name);
    await peek(['mcp'], { env: { NODE_V8_COVERAGE: folder, ...env } });
    return readdirSync(folder).some((file) =>
      readFileSync(join(folder, file), 'utf8').includes('BatchSpanProcessor'),
    );
  };
  expect(await loadsSdk('without', { OTEL_EXPORTER_OTLP_ENDPOINT: '' })).toBe(false);
  expect(await loadsSdk('with', (await collect(serve)).env)).toBe(true);
});

test('a collector that fails is named, and costs no call', async ({ home, serve }) => {
  const { origin } = await serve();
  const server = await startServer(home, { env: { OTEL_EXPORTER_OTLP_ENDPOINT: origin } });
  onTestFinished(() => server.stop());
  expect(server.output).toContain('the collector does not answer');
  await (await server.connect()).call('get_status');
  expect(await server.stop()).toBe(0);
});
