import { PeekError } from '@peek/protocol/errors';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { runTool } from './run-tool';
import { Services } from './services';

const toolOf = (run, more = {}) => ({
  name: 'sample',
  description: '',
  input: {},
  annotations: {},
  run,
  ...more,
});

async function call(tool, input, services = new Services(), caller = {}) {
  const { text, isError } = await runTool(tool, input, services, { client: 'test', ...caller });
  return { ...JSON.parse(text), isError };
}

const numbers = Array.from({ length: 500 }, (_, at) => at);

test('later pages come from the kept reply, so a tool that acts runs once', async () => {
  let runs = 0;
  const tool = toolOf(async () => ({ summary: `Run ${++runs}.`, numbers }));
  const services = new Services();
  const first = await call(tool, { maxChars: 1_500 }, services);
  const second = await call(tool, { cursor: first.nextCursor }, services);
  expect([...first.numbers, ...second.numbers]).toEqual(numbers);
  expect(await call(tool, { cursor: first.nextCursor })).toMatchObject({
    isError: true,
    code: 'invalid_cursor',
  });
  expect(runs).toBe(1);
});

test("a reading tool's cursor works in another process", async () => {
  const tool = toolOf(async () => ({ summary: 'Read.', numbers }), { annotations: { readOnlyHint: true } });
  const first = await call(tool, { maxChars: 1_500 });
  const second = await call(tool, { cursor: first.nextCursor });
  expect([...first.numbers, ...second.numbers]).toEqual(numbers);
  expect(await call(tool, { cursor: 'nonsense' })).toMatchObject({ isError: true, code: 'invalid_cursor' });
});

test('a search that stops early goes on at the cursor, in this process or another', async () => {
  const search = async ({ from = 0, step }) => ({
    summary: 'Found.',
    numbers: numbers.slice(from, from + step),
    unsearched: from + step < 500 ? { sessionId: 'a', from: from + step, to: 500 } : undefined,
  });
  const input = { from: z.number().optional(), step: z.number().optional() };
  const tool = toolOf(search, { input, annotations: { readOnlyHint: true } });
  const services = new Services();
  for (const next of [
    (cursor) => call(tool, { cursor, maxChars: 500 }, services),
    (cursor) => call(tool, { cursor, maxChars: 500, step: 200 }),
  ]) {
    const pages = [await call(tool, { maxChars: 500, step: 200 }, services)];
    while (pages.at(-1).nextCursor) pages.push(await next(pages.at(-1).nextCursor));
    expect(pages.flatMap((page) => page.numbers)).toEqual(numbers);
    expect(pages.filter((page) => !page.left)).toEqual([pages.at(-1)]);
  }
});

test('values sent as JSON strings are read as what they spell, at any depth', async () => {
  const input = {
    all: z.boolean(),
    checks: z.array(z.string()),
    actions: z.array(z.object({ value: z.string(), force: z.boolean() })),
  };
  const tool = toolOf(async (args) => ({ summary: 'Echo.', args }), { input });
  const { args } = await call(tool, {
    all: 'false',
    checks: 'seo',
    actions: '[{"value":42,"force":"true"}]',
  });
  expect(args).toEqual({ all: false, checks: ['seo'], actions: [{ value: '42', force: true }] });
});

test('a failure carries its code, its next step and its details', async () => {
  const tool = toolOf(async () => {
    throw new PeekError('ambiguous', 'Two match.', 'Pick one.', { candidates: ['a', 'b'] });
  });
  expect(await call(tool, {})).toEqual({
    summary: 'Two match.',
    code: 'ambiguous',
    next: 'Pick one.',
    candidates: ['a', 'b'],
    isError: true,
  });
});

test('a handler that outlives its call reports no more progress', async () => {
  const told = [];
  let outliving;
  const hang = (_args, own) => {
    outliving = own;
    own.progress('in time');
    return new Promise(() => {});
  };
  await call(toolOf(hang, { timeoutMs: 1 }), {}, new Services(), { onProgress: (step) => told.push(step) });
  outliving.progress('too late');
  expect(told).toEqual(['in time']);
});

test('a call that hangs ends by itself, or when it is cancelled, and its handler is told', async () => {
  const signals = [];
  const hang = (_args, { signal }) => new Promise(() => signals.push(signal));
  expect(await call(toolOf(hang, { timeoutMs: 1 }), {})).toMatchObject({ code: 'timeout' });
  const client = new AbortController();
  const pending = call(toolOf(hang), {}, new Services(), { signal: client.signal });
  client.abort();
  expect(await pending).toMatchObject({ code: 'cancelled' });
  expect(signals.map((signal) => signal.aborted)).toEqual([true, true]);
});
