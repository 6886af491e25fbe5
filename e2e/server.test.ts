import { argumentsOf } from './fixtures/arguments-of';
import { expect, test } from './fixtures/test';

test('the tool list is small and plain enough for every client', async ({ agent }) => {
  const list = await agent.client.listTools();
  expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThanOrEqual(24_000);
  for (const tool of list.tools) {
    expect(tool.inputSchema.type).toBe('object');
    expect(JSON.stringify(tool)).not.toMatch(/"\$ref"|"\$schema"|"outputSchema"|"anyOf"/);
    for (const [path, { type }] of argumentsOf(tool.inputSchema))
      expect(type, `${tool.name} ${path}`).toBeTypeOf('string');
  }
  expect(agent.client.getInstructions().length).toBeLessThanOrEqual(2_048);
});

test('a number sent as a string is accepted, and an unknown argument is not', async ({ agent }) => {
  expect(
    await agent.call('list_recent_sessions', { limit: '5', withErrors: 'true', origin: null }),
  ).toMatchObject({ sessions: [] });
  const failure = await agent.fail('list_recent_sessions', { limt: 5 });
  expect(failure).toMatchObject({ code: 'invalid_argument', next: expect.stringContaining('limit') });
});
