import { readFileSync } from 'node:fs';
import { clip } from '@peek/protocol/text';
import { distPath } from '@peek/store/paths';
import { asksForText, REFUSAL } from '../expectations/expectation';
import { expectationCode } from '../expectations/expectation-code';
import { dateOf, type Plan, type Reset, secretsOf } from '../plan/plan';
import { SEALED_CONTEXT } from '../run/choose-network';
import type { RecordedReply } from '../runtime/answer-from-recording';
import type { RecordedStream } from '../runtime/replay-streams';
import { helperOf } from '../steps/helpers';
import { REQUEST_TIMEOUT_MS, STEP_TIMEOUT_MS } from '../steps/step';
import { stepCode } from '../steps/step-code';
import { literal } from './literal';
import { loginCode, type TestLogin } from './login-code';

/** A longer file would not fit one reply, so its runtime is minified. */
const MAX_READABLE_CHARS = 6_300;

export interface TestCodeOptions extends TestLogin {
  /** Where the test is saved, from which its login is found. */
  file?: string;
  /** With these, the test uses the recorded network. */
  replies?: RecordedReply[];
  streams?: RecordedStream[];
  reset?: Reset;
  /** Tells the `monitor` fixture of each step, for peek's own run of the test. */
  monitored?: boolean;
  /** For a file that is shared to be looked at, and so leaves out what the page had stored. */
  withoutState?: boolean;
}

/** A plan as a `@playwright/test` file. It is plain JavaScript, which runs under any of the runner's file endings. */
export function testCode(plan: Plan, options: TestCodeOptions = {}): string {
  const { replies, streams, reset, monitored } = options;
  const { origin, ...recorded } = plan.watch;
  const { state } = plan.start;
  const stateCode = options.withoutState
    ? `{}; // What the page had stored is left out. peek repro includes it.`
    : `${literal(state)};`;
  const login = loginCode(options, plan.needsLogin, options.file);
  const settings = {
    viewport: plan.viewport,
    colorScheme: plan.colorScheme,
    ...plan.start.emulation,
    contextOptions: plan.start.media,
    ...(replies && SEALED_CONTEXT),
    actionTimeout: STEP_TIMEOUT_MS,
  };
  const runtime = [
    'watch',
    'answer-dialogs',
    ...new Set(plan.steps.map(({ action }) => helperOf(action)?.file)),
    dateIn(plan, options) && 'set-date',
    state && 'restore-state',
    reset && 'reset-data',
    replies && 'answer-from-recording',
    streams && 'replay-streams',
    plan.steps.some(({ tab }) => tab) ? 'in-tab' : undefined,
    ...plan.expectations.map((expectation) => expectationCode(expectation).runtime),
  ].filter((name) => name !== undefined);
  const fixtures = `{ page, context, baseURL${monitored ? ', monitor' : ''} }`;
  const own = paragraphs([
    lines(['// @ts-nocheck', ...login.imports, `import { expect, test } from '@playwright/test';`]),
    lines([
      `test.use({ baseURL: ({ baseURL }, use) => use(baseURL ?? ${literal(origin)}) });`,
      `test.use(${literal(settings)});`,
      login.option,
    ]),
    `test(${literal(titleOf(plan))}, async (${fixtures}) => {\n${indent(bodyCode(plan, options))}\n});`,
    lines([
      '// What follows is the recorded data, and the code with which peek watches any run.',
      `const recorded = ${literal(recorded)};`,
      state && `const state = ${stateCode}`,
      replies && `const replies = [\n${replies.map((reply) => `  ${literal(reply)},\n`).join('')}];`,
      streams && `const streams = ${literal(streams)};`,
    ]),
    login.setUp,
  ]);
  const withRuntime = (ending: string) =>
    `${paragraphs([own, ...runtime.map((name) => readFileSync(distPath('test-runtime', name + ending), 'utf8'))])}\n`;
  const readable = withRuntime('.js');
  return readable.length <= MAX_READABLE_CHARS ? readable : withRuntime('.min.js');
}

function titleOf({ subject, problem, steps }: Plan): string {
  const last = steps.at(-1)?.description;
  if (!subject) return `the recorded steps work, up to: ${last}`;
  if (subject.kind === 'expectation') return `after ${last}: ${clip(subject.message, 100)}`;
  if (problem?.kind === 'frustration') return `${last} has an effect`;
  if (problem?.kind === 'interaction') return `${last} is quick`;
  return `${last} does not lead to: ${clip(subject.message, 100)}`;
}

function dateIn(plan: Plan, { storageState, replies }: TestCodeOptions): string | undefined {
  return dateOf(plan, { loggedIn: storageState !== undefined, mocked: !!replies });
}

function bodyCode(plan: Plan, options: TestCodeOptions): string {
  const { replies, streams, reset, monitored } = options;
  const date = dateIn(plan, options);
  const { steps, watchMs, answers } = plan;
  const waits = steps.reduce((sum, step) => sum + (step.settleMs ?? 0), watchMs);
  const timeout = Math.ceil((2 * REQUEST_TIMEOUT_MS + 2 * waits) / 1000 + steps.length) * 1000;
  const expectations = plan.expectations.map((expectation) => ({
    ...expectationCode(expectation),
    step: 'step' in expectation ? expectation.step : steps.length - 1,
    // An error that came shows the bug whatever else broke. The others mean nothing behind a login wall.
    isFirst: expectation.kind === 'absence',
  }));
  // The right words may be those of a refusal.
  const faults = plan.expectations.some(asksForText)
    ? `(await run.faults()).filter((line) => !${REFUSAL}.test(line))`
    : 'await run.faults()';
  const resetCall = reset && `await resetData(page, ${literal(reset.method)}, ${literal(reset.path)})`;
  return paragraphs([
    lines([
      `test.setTimeout(${monitored ? 2 * timeout : timeout});`,
      ...secretsOf(plan)
        .filter(({ otherwise }) => otherwise === undefined)
        .map(({ variable: name }) => `expect(Boolean(process.env.${name}), '${name} is set').toBe(true);`),
      'const run = watch(page, { origin: baseURL, ...recorded });',
      `answerDialogs(context${answers.every((answer) => answer === true) ? '' : `, ${literal(answers)}`});`,
      replies && 'await answerFromRecording(context, replies);',
      streams && 'const sendMessages = await replayStreams(page, streams);',
      date && `await setDate(context, ${literal(date)});`,
      plan.start.state && 'await restoreState(page, baseURL, state);',
      resetCall && (monitored ? `monitor.sentReset(${resetCall});` : `${resetCall};`),
    ]),
    lines([
      ...steps.flatMap((step, index) => {
        const { action, waits } = stepCode(step, plan.watch.origin);
        return [
          monitored && !!step.before?.length && `monitor.beforeInserted(${index});`,
          ...(step.before ?? []).flatMap((each) => Object.values(stepCode(each, plan.watch.origin)).flat()),
          monitored && `await monitor.beforeStep(${index});`,
          ...new Set(expectations.map(({ step, watch }) => step === index && watch)),
          ...action,
          monitored && 'await monitor.afterAction();',
          streams?.some(({ messages }) => messages.some((each) => each.step === index + 1)) &&
            `await sendMessages(${index + 1});`,
          ...waits,
        ];
      }),
      `await run.settle(${watchMs});`,
      monitored && 'monitor.afterSteps();',
    ]),
    lines([
      ...expectations.map(({ isFirst, assertion }) => isFirst && assertion),
      `expect(${faults}, 'nothing else broke').toEqual([]);`,
      plan.showsContent &&
        `await expect(page.locator('body:text-matches("."), body :visible'), 'the page is not blank').not.toHaveCount(0);`,
      plan.endsWithoutLogin &&
        `await expect(page.locator('input[type=password]:visible'), 'no login is asked for').toHaveCount(0);`,
      ...expectations.map(({ isFirst, assertion }) => !isFirst && assertion),
    ]),
  ]);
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
