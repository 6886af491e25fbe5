import { PeekError } from '@peek/protocol/errors';
import { CATEGORIES } from '@peek/protocol/finding';
import { axe } from './accessibility/axe';
import type { Check } from './check';
import { CHECKS } from './checks';

export interface Selection {
  checks: Check[];
  /** Whether axe-core runs its usual rules, and the rules that it runs besides. */
  axeRules: { usual: boolean; named: string[] };
}

/** axe-core's rules that a check of ours stands in for. */
const REPLACED = new Map([
  ['color-contrast', 'low-contrast-real'],
  ['color-contrast-enhanced', 'low-contrast-real'],
  ['duplicate-id-active', 'duplicate-id'],
  ['duplicate-id-aria', 'duplicate-id'],
]);

/** The checks that ids and categories name; with no names, all but those that run on request. */
export async function selectChecks(
  given: readonly string[] = [],
  { scoped = false } = {},
): Promise<Selection> {
  const cleaned = given
    .flatMap((name) => name.split(','))
    .map((name) => name.trim().toLowerCase())
    .filter(Boolean);
  const names = new Set<string | undefined>(
    cleaned.length > 0 ? cleaned.map((name) => REPLACED.get(name) ?? name) : CATEGORIES,
  );
  const ours = new Set<string>([...CATEGORIES, ...CHECKS.map(({ id }) => id), ...REPLACED.keys()]);
  const named = cleaned.filter((name) => !ours.has(name));
  if (named.length > 0) await refuseUnknown(named);

  const checks = CHECKS.filter(
    ({ id, category, alsoIn, onRequest, wholePage }) =>
      names.has(id) || ((names.has(category) || names.has(alsoIn)) && !onRequest && !(scoped && wholePage)),
  );
  const usual = checks.includes(axe);
  return { checks: usual || named.length === 0 ? checks : [...checks, axe], axeRules: { usual, named } };
}

async function refuseUnknown(names: string[]): Promise<void> {
  const { default: axeCore } = await import('axe-core');
  const rules = new Set(axeCore.getRules().map(({ ruleId }) => ruleId));
  const unknown = names.filter((name) => !rules.has(name));
  if (unknown.length === 0) return;
  throw new PeekError(
    'invalid_argument',
    `There is no check named ${unknown.map((name) => `"${name}"`).join(' or ')}.`,
    `Give a category (${CATEGORIES.join(', ')}), the id of an axe-core rule, or one of: ${CHECKS.map(({ id }) => id).join(', ')}.`,
  );
}
