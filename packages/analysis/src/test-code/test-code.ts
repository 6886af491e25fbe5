import { clip } from '@peek/protocol/text';
import { REQUEST_TIMEOUT_MS, SEALED_CONTEXT, STEP_TIMEOUT_MS } from '../steps/network-rules';
import { type Plan, type RecordedReply, type Step, secretsOf, VISIBLE_PASSWORD_FIELD } from '../steps/plan';
import { callCode, literal } from './literal';
import { mocksCode } from './mocks-code';
import { bugWatcherCode, dialogAnswererCode, requestTrackerCode, SETTLE_CODE } from './watchers-code';

/** Labels the one assertion whose failure means that the bug happened. */
export const BUG_ASSERTION = 'the recorded bug happened again';

export interface TestCodeOptions {
  /** The path of a Playwright state file. */
  storageState?: string;
  /** A JSON file with Playwright's `httpCredentials` and an origin's `sessionStorage`, which a state file cannot hold. */
  loginFile?: string;
  /** With these, the test uses the recorded network. */
  replies?: RecordedReply[];
}

/** A plan as a `@playwright/test` file. */
export function testCode(plan: Plan, { storageState, loginFile, replies }: TestCodeOptions = {}): string {
  const options = {
    viewport: plan.viewport,
    colorScheme: plan.colorScheme,
    storageState,
    ...(replies && SEALED_CONTEXT),
    actionTimeout: STEP_TIMEOUT_MS,
  };
  const listeners = [
    plan.watchFromStep === 0 && bugWatcherCode(plan.bug),
    dialogAnswererCode(plan),
    requestTrackerCode(plan),
  ];
  return `${paragraphs([
    lines([
      loginFile && `import { readFileSync } from 'node:fs';`,
      `import { expect, test } from '@playwright/test';`,
    ]),
    `test.use(${literal(options)});`,
    loginFile && loginCode(loginFile),
    `test(${literal(titleOf(plan))}, async ({ page }) => {\n${indent(bodyCode(plan))}\n});`,
    'const errors = new Set();\nconst outages = new Map();\nconst open = new Set();',
    `test.beforeEach(({ page }) => {\n${indent(lines(['for (const seen of [errors, outages, open]) seen.clear();', ...listeners]))}\n});`,
    SETTLE_CODE,
    replies && mocksCode(replies),
  ])}\n`;
}

function loginCode(file: string): string {
  return `const login = JSON.parse(readFileSync(${literal(file)}, 'utf8'));
test.use({ httpCredentials: login.httpCredentials });
test.beforeEach(({ page }) =>
  page.addInitScript(({ origin, items }) => {
    if (location.origin === origin && sessionStorage.length === 0)
      for (const { name, value } of items) sessionStorage.setItem(name, value);
  }, login.sessionStorage),
);`;
}

function titleOf({ bug, steps }: Plan): string {
  const last = steps.at(-1)?.description;
  return bug
    ? `${last} does not lead to: ${clip(bug.message, 100)}`
    : `the recorded steps work, up to: ${last}`;
}

function bodyCode(plan: Plan): string {
  const { steps, bug, watchMs, watchFromStep, finalText } = plan;
  const waits = steps.reduce((sum, step) => sum + (step.settleMs ?? 0), watchMs);
  const timeout = Math.ceil((2 * REQUEST_TIMEOUT_MS + 2 * waits) / 1000 + steps.length) * 1000;
  return paragraphs([
    lines([
      `test.setTimeout(${timeout});`,
      ...secretsOf(plan).map((name) => `expect(Boolean(process.env.${name}), '${name} is set').toBe(true);`),
    ]),
    lines(
      steps.flatMap((step, index) => [
        index > 0 && index === watchFromStep && bugWatcherCode(bug),
        ...stepCode(step),
      ]),
    ),
    lines([
      `await settle(${watchMs});`,
      `expect([...errors], ${literal(bug ? BUG_ASSERTION : 'nothing is thrown')}).toEqual([]);`,
      `expect([...outages], 'no login wall or dead server is in the way').toEqual([]);`,
      plan.endsWithoutLogin &&
        `await expect(page.locator(${literal(VISIBLE_PASSWORD_FIELD)}), 'no login is asked for').toHaveCount(0);`,
      finalText && `await expect(page.getByText(${literal(finalText)}).first()).toBeAttached();`,
    ]),
  ]);
}

function stepCode({ target, action, awaitsUnique, settleMs, arrivesAt, loadsDocument }: Step): Part[] {
  const receiver = target ? literal(target) : 'page';
  const scroll = target ? `(element) => element.${callCode(action)}` : `() => window.${callCode(action)}`;
  return [
    awaitsUnique && `await expect(${receiver}).toHaveCount(1);`,
    `await ${receiver}.${action[0] === 'scrollTo' ? `evaluate(${scroll})` : callCode(action)};`,
    settleMs !== undefined && `await settle(${settleMs});`,
    arrivesAt && `await expect(page).toHaveURL(${literal(arrivesAt)});`,
    loadsDocument && target && 'await page.waitForLoadState();',
  ];
}

type Part = string | false | undefined;

function lines(parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

function paragraphs(parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function indent(code: string): string {
  return code.replace(/^(?=.)/gm, '  ');
}
