import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './judge';

const rarely = (value, otherwise) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary: value });
const some = (item) => rarely(fc.array(item, { minLength: 1, maxLength: 2 }), []);
const names = fc.constantFrom([], ['/app.js']);
const expectation = fc.record({
  kind: fc.constantFrom('absence', 'effect', 'speed', 'change', 'condition'),
  condition: fc.constant({ kind: 'element_exists' }),
  result: rarely(
    fc.constantFrom(undefined, { passed: false, actual: 'old' }, { passed: false, actual: 'other' }),
    { passed: true },
  ),
  held: rarely(fc.constant(true), false),
});

const anyCase = fc
  .record({
    expectations: fc.array(expectation, { maxLength: 2 }),
    stopped: rarely(fc.constant({ reason: 'its element is missing', remedy: '' }), undefined),
    faults: some(
      fc.constantFrom('uncaught: TypeError: x', 'POST /a 409', 'GET /a 500', 'GET /a 401', 'crash screen'),
    ),
    refusal: rarely(fc.constant('POST /a 200 taken'), undefined),
    differences: some(
      fc.record({ step: fc.nat(3), what: fc.constant('the page'), grave: fc.boolean(), inRow: fc.boolean() }),
    ),
    writes: some(fc.constant({ method: 'POST', url: '/a' })),
    stepCaveats: some(fc.constant('A wheel turn')),
    caveats: some(fc.constant('Stored state')),
    controlAt: fc.constantFrom(undefined, 1),
    changes: fc.record({
      code: names,
      answers: names,
      words: names,
      numbers: names,
      data: fc.boolean(),
      page: fc.boolean(),
      lostLines: fc.boolean(),
    }),
    hasBug: fc.boolean(),
  })
  .map(({ expectations, stepCaveats, stopped, faults, refusal, differences, writes, ...rest }) => ({
    ...rest,
    plan: { expectations, caveats: stepCaveats },
    terms: { network: 'live', secrets: {} },
    recorded: expectations.map(({ kind, held }) => ({ passed: kind === 'condition' && held, actual: 'old' })),
    report: {
      stopped,
      faults,
      refusal,
      differences,
      writes,
      results: expectations.map(({ result }) => result),
    },
  }));

const holds = (check) =>
  fc.assert(
    fc.property(anyCase, (facts) => check(facts, judge(facts))),
    { numRuns: 5_000 },
  );
const isClean = ({ report }) =>
  !report.stopped &&
  !report.refusal &&
  report.faults.length === 0 &&
  report.results.every((result) => result?.passed);
const isExact = ({ plan, report }) => report.differences.length === 0 && plan.caveats.length === 0;
const hadBug = ({ plan, recorded }) =>
  plan.expectations.some(({ kind }, at) => kind !== 'change' && !recorded[at].passed);

test('fixed needs a clean run, a control or an exact match, and a change', () => {
  holds((facts, { verdict, evidence }) => {
    expect(evidence !== undefined).toBe(verdict === 'fixed');
    if (verdict !== 'fixed') return;
    const { code, answers, words, numbers } = facts.changes;
    expect(isClean(facts) && hadBug(facts)).toBe(true);
    expect(facts.controlAt !== undefined || (isExact(facts) && facts.caveats.length === 0)).toBe(true);
    expect([...code, ...answers, ...words, ...numbers]).not.toEqual([]);
  });
});

test('a clean, exact run of changed code on the same data is fixed', () => {
  holds((facts, { verdict }) => {
    const { changes, caveats } = facts;
    if (
      isClean(facts) &&
      hadBug(facts) &&
      isExact(facts) &&
      caveats.length === 0 &&
      changes.code.length > 0 &&
      !changes.data
    )
      expect(verdict).toBe('fixed');
  });
});

test('passed needs every checkpoint and no bug, and diverged always gives a reason', () => {
  holds((facts, { verdict, divergence }) => {
    if (verdict === 'passed')
      expect(isClean(facts) && isExact(facts) && facts.recorded.every(({ passed }) => passed)).toBe(true);
    expect(Boolean(divergence?.reason)).toBe(verdict === 'diverged');
  });
});
