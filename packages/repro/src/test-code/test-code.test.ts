import { runInNewContext } from 'node:vm';
import { conditionSchema } from '@peek/protocol/condition';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagePattern } from '../plan/patterns';
import { testCode } from './test-code';

const BREAKERS = [
  "'",
  '"',
  '`',
  '\\',
  '/',
  '*/',
  '//',
  '\n',
  '\r',
  '\u2028',
  '\u202e',
  '\ud800',
  '$',
  '{',
  '}',
  '[',
  ']',
  ')',
  ';',
  'escape()',
];
const pageText = fc.string({
  unit: fc.oneof(fc.constantFrom(...BREAKERS), fc.string({ unit: 'binary', maxLength: 3 })),
});

function codeWith(text) {
  const pattern = messagePattern(text);
  const row = { calls: [['getByText', text]] };
  const target = {
    calls: [
      ['locator', text],
      ['filter', { has: row }],
      ['getByRole', text, { name: text }],
    ],
  };
  const conditions = conditionSchema.shape.kind.options
    .filter((kind) => /^(text|attribute|value|url|title)_/.test(kind))
    .flatMap((kind) =>
      [{}, { many: true }, { field: true }].map((shape) => ({
        kind: 'condition',
        condition: { kind, selector: text, attribute: `a${text}`, expected: text },
        shape,
      })),
    );
  const plan = {
    viewport: { width: 800, height: 600 },
    from: 0,
    start: { emulation: { userAgent: text }, state: { local: [[text, text]] } },
    steps: [
      { description: text, action: ['goto', text], arrivesAt: text },
      { description: text, target, action: ['fill', text] },
      { description: text, target, focused: true, action: ['pasteText', text], settleMs: 1, pending: [text] },
      { description: text, target, tab: pattern, action: ['fill', text] },
    ],
    subject: { message: text },
    expectations: [
      { kind: 'absence', step: 0, pattern },
      { kind: 'effect', step: 1, target, idleMs: 0, polled: [text] },
      { kind: 'change', target, look: { part: 'value', value: text } },
      ...conditions,
    ],
    watchMs: 0,
    watch: { origin: 'http://a.test', hosts: [text], known: [pattern], endless: [text] },
    answers: [false, text],
  };
  const reply = {
    method: text,
    path: text,
    search: text,
    sent: text,
    response: { status: 200, contentType: text, body: text },
  };
  return testCode(plan, {
    storageState: `a${text}`,
    replies: [reply],
    streams: [{ path: text, messages: [{ step: 1, data: text }] }],
    reset: { method: text, path: text },
  });
}

/** Runs a generated file against a stand-in for Playwright, and lists the calls that it makes. */
async function callsOf(code) {
  const calls = [];
  const bodies = [];
  const spy = (name) =>
    new Proxy(() => {}, {
      get: (_target, key) => (key === 'then' ? undefined : spy(key)),
      apply(_target, _self, args) {
        calls.push({ name, args });
        if (name === 'test' || name === 'beforeEach') bodies.push(args.at(-1));
        return spy('result');
      },
    });
  // The file is read back from its bytes, as the runner would read it. Stand-ins take the runtime's place too.
  const script = Buffer.from(
    code.replace(/^import .*/m, '').replace(/^const FAULTY_LOG ?=.*/ms, ''),
  ).toString();
  const given = [
    'test',
    'expect',
    'escape',
    'watch',
    'answerDialogs',
    'answerFromRecording',
    'resetData',
    'watchEffects',
    'setDate',
    'restoreState',
    'replayStreams',
    'pasteText',
    'inTab',
  ];
  runInNewContext(script, {
    ...Object.fromEntries(given.map((name) => [name, spy(name)])),
    process: { env: {} },
  });
  for (const body of bodies) await body({ page: spy('page'), context: spy('context') });
  return calls;
}

test('page text arrives as it was, and never changes what the test does', async () => {
  await fc.assert(
    fc.asyncProperty(pageText.filter(Boolean), async (text) => {
      const code = codeWith(text);
      const tame = codeWith('plain');
      const calls = await callsOf(code);
      expect(calls.map(({ name }) => name)).toEqual((await callsOf(tame)).map(({ name }) => name));
      for (const { name, args } of calls)
        if (['goto', 'fill', 'getByText', 'getByRole', 'locator', 'toHaveURL'].includes(name))
          expect(typeof args[0] === 'string' ? args[0] : args[0].exec(text)?.[0]).toBe(text);
      const linesOf = (file) => file.split(/^const FAULTY_LOG/m)[0].split(/[\n\r\u2028\u2029\u202e]/);
      expect(linesOf(code)).toHaveLength(linesOf(tame).length);
    }),
    { numRuns: 100 },
  );
});
