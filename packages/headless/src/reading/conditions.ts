import { type Condition, isAffirmed, parseCount, parseRequest } from '@peek/protocol/condition';
import { redactNamedValue, redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { PageView } from '../page-view';
import { attributesOf, countOf, type Selector, statesOf, textsOf } from './read-matches';

const MAX_ACTUAL_CHARS = 200;
const MAX_ACTUALS = 5;

export interface ConditionResult {
  passed: boolean;
  /** Null where the selector matches nothing. */
  actual: unknown;
  /** How many elements the selector matches, where that is not one. */
  matches?: number;
  errors?: { id: string; ts: number; message: string; count: number }[];
}

type Rule = (
  view: PageView,
  given: { selector: Selector; attribute: string; expected: string },
  from: number | undefined,
) => Promise<ConditionResult>;

const RULES: Record<Condition['kind'], Rule> = {
  async text_contains(view, { selector, expected }) {
    const wanted = collapseSpace(expected);
    const texts = await textsOf(view, selector);
    const holder = texts.find((text) => text.includes(wanted));
    if (holder === undefined) return resultOf(texts, false, redactText);
    const start = Math.max(0, holder.indexOf(wanted) - 40);
    const excerpt = holder.length > MAX_ACTUAL_CHARS && start > 0 ? `…${holder.slice(start)}` : holder;
    return resultOf([excerpt], true, redactText);
  },
  async text_equals(view, { selector, expected }) {
    const texts = await textsOf(view, selector);
    return resultOf(
      texts,
      texts.every((text) => text === collapseSpace(expected)),
      redactText,
    );
  },
  async attribute_equals(view, { selector, attribute, expected }) {
    const values = await attributesOf(view, selector, attribute);
    const passed = values.every((value) => value === expected || (value === '' && expected === 'true'));
    return resultOf(values, passed, (value) => redactNamedValue(attribute, value));
  },
  async element_exists(view, { selector, expected }) {
    const actual = (await countOf(view, selector)) > 0;
    return { passed: actual === isAffirmed(expected), actual };
  },
  async element_visible(view, { selector, expected }) {
    const elements = await statesOf(view, selector, 'isVisible');
    const actual = elements.includes(true);
    return {
      passed: actual === isAffirmed(expected),
      actual,
      ...(elements.length !== 1 && { matches: elements.length }),
    };
  },
  async element_count(view, { selector, expected }) {
    const { operator, count } = parseCount(expected);
    const actual = await countOf(view, selector);
    const relation = actual === count ? '=' : actual < count ? '<' : '>';
    return { passed: operator.includes(relation), actual };
  },
  url_contains: async ({ url }, { expected }) => resultOf([url], url.includes(expected), redactUrl),
  async title_contains({ root }, { expected }) {
    const title = await root.title();
    return resultOf([title], title.includes(expected), redactText);
  },
  async value_equals(view, { selector, expected }) {
    const values = await attributesOf(view, selector, 'value');
    return resultOf(
      values,
      values.every((value) => value === expected),
      redactText,
    );
  },
  element_checked: stateRule('isChecked'),
  element_enabled: stateRule('isEnabled'),
  async request_sent({ recording, ts }, { expected }, from) {
    const { method, path } = parseRequest(expected);
    const sent = recording
      .rows('request', { from, to: ts })
      .filter(({ url }) => URL.canParse(url))
      .map(({ method, url, type }) => ({ line: `${method} ${new URL(url).pathname}`, type }));
    const passed = sent.some(({ line }) => line === `${method} ${path}`);
    const calls = sent
      .filter(({ type }) => type === 'fetch' || type === 'xhr')
      .map(({ line }) => clip(line, MAX_ACTUAL_CHARS));
    return { passed, actual: passed ? `${method} ${path}` : [...new Set(calls)].slice(-MAX_ACTUALS) };
  },
  async no_console_errors({ recording, ts }, { expected }, from) {
    const query = { from, to: ts, tags: ['error'] };
    const actual = recording.count('console', query);
    const errors = recording.groups('console', { ...query, limit: MAX_ACTUALS }).map(({ latest, count }) => ({
      id: latest.id,
      ts: latest.ts,
      message: clip(latest.message, MAX_ACTUAL_CHARS),
      count,
    }));
    return { passed: (actual === 0) === isAffirmed(expected), actual, ...(actual > 0 && { errors }) };
  },
};

function stateRule(state: 'isChecked' | 'isEnabled'): Rule {
  return async (view, { selector, expected }) => {
    const states = await statesOf(view, selector, state);
    const distinct = [...new Set(states)];
    return {
      passed: distinct.length === 1 && distinct[0] === isAffirmed(expected),
      actual: distinct.length > 1 ? distinct : (distinct[0] ?? null),
      ...(states.length !== 1 && { matches: states.length }),
    };
  };
}

export function judgeCondition(
  view: PageView,
  {
    kind,
    selector = '',
    attribute = '',
    expected = '',
  }: Omit<Condition, 'selector'> & { selector?: Selector },
  from: number | undefined,
): Promise<ConditionResult> {
  return RULES[kind](view, { selector, attribute, expected }, from);
}

/** With no element, nothing passes: an assertion on a misspelt selector must not. */
function resultOf(
  values: (string | null)[],
  holds: boolean,
  redact: (value: string) => string,
): ConditionResult {
  const shown = [...new Set(values)]
    .slice(0, MAX_ACTUALS)
    .map((value) => value && clip(redact(value.slice(0, 2 * MAX_ACTUAL_CHARS)), MAX_ACTUAL_CHARS));
  return {
    passed: holds && values.length > 0,
    actual: shown.length > 1 ? shown : (shown[0] ?? null),
    ...(values.length !== 1 && { matches: values.length }),
  };
}
