import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagePattern } from '../steps/patterns';
import { Locator } from '../steps/plan';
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

function codeWith(text, kind) {
  const pattern = messagePattern(text);
  const row = new Locator([['getByText', text]]);
  const target = new Locator([
    ['locator', text],
    ['filter', { has: row }],
    ['getByRole', text, { name: text }],
  ]);
  const plan = {
    viewport: { width: 800, height: 600 },
    steps: [
      { description: text, action: ['goto', text], arrivesAt: text },
      { description: text, target, action: ['fill', text] },
    ],
    bug: {
      kind,
      message: text,
      pattern,
      loggedAs: 'error',
      method: text,
      path: pattern,
      graphqlError: pattern,
    },
    watchFromStep: 0,
    watchMs: 0,
    backend: { hosts: [text], knownOutages: [text], endless: [text] },
    finalText: text,
    answers: [false, text],
  };
  const reply = {
    method: text,
    path: text,
    search: text,
    sent: text,
    response: { status: 200, contentType: text, body: text },
  };
  return testCode(plan, { storageState: text, replies: [reply] });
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
  // The file is read back from its bytes, as the runner would read it.
  const script = Buffer.from(code.replace(/^import .*/, '')).toString();
  runInNewContext(script, { test: spy('test'), expect: spy('expect'), escape: spy('escape') });
  for (const body of bodies) await body({ page: spy('page'), context: spy('context') });
  return calls;
}

test('page text arrives as it was, and never changes what the test does', async () => {
  await fc.assert(
    fc.asyncProperty(pageText.filter(Boolean), fc.constantFrom('error', 'request'), async (text, kind) => {
      const code = codeWith(text, kind);
      const tame = codeWith('plain', kind);
      const calls = await callsOf(code);
      expect(calls.map(({ name }) => name)).toEqual((await callsOf(tame)).map(({ name }) => name));
      for (const { name, args } of calls)
        if (['goto', 'fill', 'getByText', 'getByRole', 'locator', 'toHaveURL'].includes(name))
          expect(args[0]).toBe(text);
      expect(code.split(/[\n\r\u2028\u2029\u202e]/)).toHaveLength(tame.split('\n').length);
    }),
    { numRuns: 300 },
  );
});
