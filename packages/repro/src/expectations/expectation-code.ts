import { isAffirmed, parseCount, parseRequest } from '@peek/protocol/condition';
import { collapseSpace } from '@peek/protocol/text';
import { escapeRegExp } from '../plan/patterns';
import { callCode, literal } from '../test-code/literal';
import type { ConditionExpectation, Expectation } from './expectation';

/** Labels the assertions whose failure means that the bug happened. */
const BUG = literal('the recorded bug happened again');
const MAX_PINNED_CHARS = 1_000;
const COMPARISONS: Record<string, string> = {
  '<': 'toBeLessThan',
  '<=': 'toBeLessThanOrEqual',
  '>': 'toBeGreaterThan',
  '>=': 'toBeGreaterThanOrEqual',
};

export interface ExpectationCode {
  /** Stands before the expectation's step, or before the last one. */
  watch?: string;
  /** The module of the runtime that it calls. */
  runtime?: string;
  assertion: string;
}

/** The lines of a test that judge as `judgeExpectation` does. */
export function expectationCode(expectation: Expectation): ExpectationCode {
  switch (expectation.kind) {
    case 'absence':
      return {
        watch: `run.watchFor(${expectation.pattern});`,
        assertion: `expect(run.recurrences, ${BUG}).toEqual([]);`,
      };
    case 'effect': {
      const { target, idleMs, polled } = expectation;
      return {
        watch: `const effects = await ${callCode(['watchEffects', target, idleMs, polled.length > 0 ? polled : undefined])};`,
        runtime: 'watch-effects',
        assertion: `expect(await effects(), ${BUG}).not.toEqual([]);`,
      };
    }
    case 'speed':
      return {
        watch: `const longestMs = await timeInteractions(${literal(expectation.target)});`,
        runtime: 'time-interactions',
        assertion: `expect(await longestMs(), ${BUG}).toBeLessThan(${expectation.limitMs});`,
      };
    case 'change':
      return { assertion: changeCode(expectation) };
    case 'condition':
      return {
        watch: expectation.since === 'last step' ? 'run.lines.length = 0;' : undefined,
        assertion: `await ${conditionCode(expectation)};`,
      };
  }
}

function changeCode({ target, look: { part, value } }: Expectation & { kind: 'change' }): string {
  const advice =
    '// A mark says only that this is wrong. Assert what is right instead, or give peek `expect`.';
  if (!target || value.length > MAX_PINNED_CHARS)
    return `${advice}\nexpect('what was marked', ${BUG}).toBe('right');`;
  const matcher = {
    text: `toHaveText(${literal(value)})`,
    value: `toHaveValue(${literal(value)})`,
    checked: `toBeChecked({ checked: ${value === 'true'} })`,
  }[part];
  return `${advice}\nawait expect(${literal(target)}, ${BUG}).not.${matcher};`;
}

function conditionCode({ condition, target, shape }: ConditionExpectation): string {
  const { kind, selector = 'body', attribute = '', expected = '' } = condition;
  const elements = literal(target ?? { calls: [['locator', selector]] });
  const shown = `${elements}.filter({ visible: true })`;
  const on = (subject: string) => `expect(${subject}, ${BUG})`;
  const polled = (read: string) => `expect.poll(${read}, ${BUG})`;
  const text = collapseSpace(expected);
  const part = () => new RegExp(escapeRegExp(expected));
  const not = (holds: boolean) => (holds ? '' : '.not');
  // `innerText` is what shows, but leaves out what a shadow root holds.
  const reading = shape.shadow ? '' : ', { useInnerText: true }';
  const each = (read: string, value: unknown) =>
    `${polled(`() => ${elements}.evaluateAll((all) => [...new Set(all.map((element) => ${read}))])`)}.toEqual([${literal(value)}])`;

  switch (kind) {
    case 'text_equals':
      if (shape.field) return `${on(elements)}.toHaveValue(${literal(text)})`;
      if (!shape.many) return `${on(elements)}.toHaveText(${literal(text)}${reading})`;
      return `${polled(`async () => [...new Set(await ${shown}.allInnerTexts())]`)}.toEqual([${literal(text)}])`;
    case 'text_contains':
      if (shape.field) return `${on(elements)}.toHaveValue(${part()})`;
      if (condition.selector === undefined)
        return `${on(`page.getByText(${new RegExp(escapeRegExp(text).replaceAll(' ', '\\s+'))}).filter({ visible: true })`)}.not.toHaveCount(0)`;
      return `${on(shown)}.toContainText([${literal(text)}]${reading})`;
    case 'value_equals':
      return shape.many
        ? each('element.value', expected)
        : `${on(elements)}.toHaveValue(${literal(expected)})`;
    case 'attribute_equals':
      if (attribute === 'value' && shape.field) return `${on(elements)}.toHaveValue(${literal(expected)})`;
      if (attribute === 'checked' && shape.field) return `${on(elements)}.toBeChecked()`;
      if (shape.many) return each(`element.getAttribute(${literal(attribute)})`, expected);
      return `${on(elements)}.${callCode(['toHaveAttribute', attribute, expected === 'true' ? /^(true)?$/ : expected])}`;
    case 'element_exists':
      return `${on(elements)}${not(!isAffirmed(expected))}.toHaveCount(0)`;
    case 'element_visible':
      return `${on(shown)}${not(!isAffirmed(expected))}.toHaveCount(0)`;
    case 'element_checked':
      if (shape.many) return each('element.checked', isAffirmed(expected));
      return `${on(elements)}${not(isAffirmed(expected))}.toBeChecked()`;
    case 'element_enabled':
      if (shape.many) return each("!element.matches(':disabled')", isAffirmed(expected));
      return `${on(elements)}${not(isAffirmed(expected))}.toBeEnabled()`;
    case 'element_count': {
      const { operator, count } = parseCount(expected);
      if (operator === '=') return `${on(elements)}.toHaveCount(${count})`;
      return `${polled(`() => ${elements}.count()`)}.${COMPARISONS[operator]}(${count})`;
    }
    case 'url_contains':
      return `${on('page')}.toHaveURL(${part()})`;
    case 'title_contains':
      return `${on('page')}.toHaveTitle(${part()})`;
    case 'request_sent': {
      const { method, path } = parseRequest(expected);
      return `${polled(`() => run.lines.some((line) => line.startsWith(${literal(`${method} ${path} `)}))`)}.toBe(true)`;
    }
    case 'no_console_errors':
      return `${polled('() => run.lines.filter((line) => /^(uncaught|error): /.test(line))')}${not(isAffirmed(expected))}.toEqual([])`;
  }
}
