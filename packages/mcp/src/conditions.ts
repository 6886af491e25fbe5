import type { PageView } from '@peek/headless/page-view';
import { attributesOf, countOf, textsOf, visibilitiesOf } from '@peek/headless/reading/read-matches';
import type { Condition } from '@peek/protocol/condition';
import { PeekError } from '@peek/protocol/errors';
import { redactNamedValue, redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip, collapseSpace } from '@peek/protocol/text';

const MAX_ACTUAL_CHARS = 200;
const MAX_ACTUALS = 5;

export interface Verdict {
  passed: boolean;
  /** Null where the selector matches nothing. */
  actual: unknown;
  /** How many elements the selector matches, where that is not one. */
  matches?: number;
  errors?: { id: string; ts: number; message: string; count: number }[];
}

type Field = 'selector' | 'attribute' | 'expected';

interface Rule {
  needs: Field[];
  takes?: Field[];
  judge(view: PageView, given: Record<Field, string>, from: number | undefined): Promise<Verdict>;
}

const RULES: Record<Condition['kind'], Rule> = {
  text_contains: {
    needs: ['expected'],
    takes: ['selector'],
    async judge(view, { selector, expected }) {
      const wanted = collapseSpace(expected);
      const texts = await textsOf(view, selector);
      const holder = texts.find((text) => text.includes(wanted));
      if (holder === undefined) return verdictOn(texts, false, redactText);
      const start = Math.max(0, holder.indexOf(wanted) - 40);
      const excerpt = holder.length > MAX_ACTUAL_CHARS && start > 0 ? `…${holder.slice(start)}` : holder;
      return verdictOn([excerpt], true, redactText);
    },
  },
  text_equals: {
    needs: ['selector', 'expected'],
    async judge(view, { selector, expected }) {
      const texts = await textsOf(view, selector);
      return verdictOn(
        texts,
        texts.every((text) => text === collapseSpace(expected)),
        redactText,
      );
    },
  },
  attribute_equals: {
    needs: ['selector', 'attribute', 'expected'],
    async judge(view, { selector, attribute, expected }) {
      const values = await attributesOf(view, selector, attribute);
      const passed = values.every((value) => value === expected || (value === '' && expected === 'true'));
      return verdictOn(values, passed, (value) => redactNamedValue(attribute, value));
    },
  },
  element_exists: {
    needs: ['selector'],
    takes: ['expected'],
    async judge(view, { selector, expected }) {
      const actual = (await countOf(view, selector)) > 0;
      return { passed: actual === isAffirmed(expected), actual };
    },
  },
  element_visible: {
    needs: ['selector'],
    takes: ['expected'],
    async judge(view, { selector, expected }) {
      const elements = await visibilitiesOf(view, selector);
      const actual = elements.includes(true);
      return {
        passed: actual === isAffirmed(expected),
        actual,
        ...(elements.length !== 1 && { matches: elements.length }),
      };
    },
  },
  element_count: {
    needs: ['selector', 'expected'],
    async judge(view, { selector, expected }) {
      const [, operator = '=', digits] = /^([<>]=?|=)?\s*(\d+)$/.exec(expected.trim()) ?? [];
      if (digits === undefined) throw invalid(`element_count expects a count, not "${expected}".`);
      const actual = await countOf(view, selector);
      const relation = actual === Number(digits) ? '=' : actual < Number(digits) ? '<' : '>';
      return { passed: operator.includes(relation), actual };
    },
  },
  url_contains: {
    needs: ['expected'],
    judge: async ({ url }, { expected }) => verdictOn([url], url.includes(expected), redactUrl),
  },
  title_contains: {
    needs: ['expected'],
    async judge({ root }, { expected }) {
      const title = await root.title();
      return verdictOn([title], title.includes(expected), redactText);
    },
  },
  no_console_errors: {
    needs: [],
    takes: ['expected'],
    async judge({ recording, ts }, { expected }, from) {
      const query = { from, to: ts, tags: ['error'] };
      const actual = recording.count('console', query);
      const errors = recording
        .groups('console', { ...query, limit: MAX_ACTUALS })
        .map(({ latest, count }) => ({
          id: latest.id,
          ts: latest.ts,
          message: clip(latest.message, MAX_ACTUAL_CHARS),
          count,
        }));
      return { passed: (actual === 0) === isAffirmed(expected), actual, ...(actual > 0 && { errors }) };
    },
  },
};

/** Throws unless a condition has the fields that its kind needs, and no others. */
export function checkCondition(condition: Condition): void {
  const { needs, takes = [] } = RULES[condition.kind];
  for (const field of ['selector', 'attribute', 'expected'] as const) {
    const given = condition[field] !== undefined;
    if (!given && needs.includes(field)) throw invalid(`${condition.kind} needs ${field}.`);
    if (given && !needs.includes(field) && !takes.includes(field))
      throw invalid(`${condition.kind} takes no ${field}.`);
  }
}

export function judgeCondition(
  view: PageView,
  condition: Condition,
  from: number | undefined,
): Promise<Verdict> {
  const { kind, selector = '', attribute = '', expected = '' } = condition;
  return RULES[kind].judge(view, { selector, attribute, expected }, from);
}

/** With no element, nothing passes: an assertion on a misspelt selector must not. */
function verdictOn(values: (string | null)[], holds: boolean, redact: (value: string) => string): Verdict {
  const shown = [...new Set(values)]
    .slice(0, MAX_ACTUALS)
    .map((value) => value && clip(redact(value.slice(0, 2 * MAX_ACTUAL_CHARS)), MAX_ACTUAL_CHARS));
  return {
    passed: holds && values.length > 0,
    actual: shown.length > 1 ? shown : (shown[0] ?? null),
    ...(values.length !== 1 && { matches: values.length }),
  };
}

function isAffirmed(expected: string): boolean {
  if (!/^(true|false|)$/i.test(expected)) throw invalid(`"${expected}" is neither true nor false.`);
  return expected.toLowerCase() !== 'false';
}

function invalid(message: string): PeekError {
  return new PeekError('invalid_argument', message, 'Correct that condition and call again.');
}
