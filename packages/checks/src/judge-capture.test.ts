import { SEVERITIES } from '@peek/protocol/finding';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHECKS } from './checks';
import { judgeCapture } from './judge-capture';
import { rankFindings } from './rank-findings';
import { selectChecks } from './select-checks';

const check = (id, needs, judge) => ({
  id,
  category: 'visual',
  finds: '',
  fix: 'Mend it.',
  source: 'Ours',
  needs,
  judge,
});
const fault = (index, shape, weight) => ({
  severity: 'error',
  message: 'Bad.',
  element: { frame: 0, index, shape },
  weight,
});
const ids = async (...args) => (await selectChecks(...args)).checks.map(({ id }) => id);

test('a missing input or a crash costs one check', () => {
  const checks = [
    check('starved', ['paint'], () => [fault(0, 'p')]),
    check('broken', ['texts'], () => {
      throw new Error('oops');
    }),
    check('sound', ['texts'], () => [fault(0, 'p')]),
  ];
  const { verdicts, skipped } = judgeCapture(
    checks,
    { parts: { texts: [] }, missing: { paint: 'No pixels.' } },
    'AA',
  );
  expect(verdicts.map(({ id }) => id)).toEqual(['sound']);
  expect(skipped).toEqual([
    { check: 'starved', reason: 'No pixels.' },
    { check: 'broken', reason: 'The check crashed: oops' },
  ]);
});

test('like faults merge without loss, and the worst stands for them', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom('p', 'li', 'td'), fc.nat())), (made) => {
      const faults = made.map(([shape, weight], index) => fault(index, shape, weight));
      const { verdicts } = judgeCapture([check('any', [], () => faults)], { parts: {}, missing: {} }, 'AA');
      expect(verdicts).toHaveLength(new Set(made.map(([shape]) => shape)).size);
      for (const { element, count, weight } of verdicts) {
        const alike = faults.filter((each) => each.element.shape === element.shape);
        expect([count, weight]).toEqual([alike.length, Math.max(...alike.map((each) => each.weight))]);
      }
    }),
  );
});

test('within a severity, every check is heard once before any is heard twice', () => {
  const finding = fc.record({
    check: fc.constantFrom('a', 'b', 'c'),
    severity: fc.constantFrom(...SEVERITIES),
    category: fc.constant('visual'),
  });
  fc.assert(
    fc.property(fc.array(finding), (findings) => {
      const ranked = rankFindings(findings);
      const severities = ranked.map(({ severity }) => SEVERITIES.indexOf(severity));
      expect(severities).toEqual(findings.map(({ severity }) => SEVERITIES.indexOf(severity)).sort());
      const errors = ranked.filter(({ severity }) => severity === 'error').map((each) => each.check);
      expect(new Set(errors.slice(0, new Set(errors).size))).toEqual(new Set(errors));
    }),
  );
});

test('names pick checks by id, category or axe-core rule, in any case', async () => {
  expect(await ids()).toEqual(CHECKS.filter(({ onRequest }) => !onRequest).map(({ id }) => id));
  expect(await ids(['GEO'])).toEqual(['json-ld', 'robots-ai', 'llms-txt', 'webmcp-forms', 'webmcp-tools']);
  expect(await ids(['color-contrast, overlap'])).toEqual(['low-contrast-real', 'overlap']);
  expect((await selectChecks(['image-alt'])).axeRules).toEqual({ usual: false, named: ['image-alt'] });
  expect(await ids(['seo', 'noindex'], { scoped: true })).toEqual(['noindex']);
  await expect(selectChecks(['contrast'])).rejects.toMatchObject({
    code: 'invalid_argument',
    next: expect.stringContaining('low-contrast-real'),
  });
});
