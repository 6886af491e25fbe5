import type { Explanation } from '@peek/analysis/explain/explain';
import { hasDisplay } from '@peek/headless/has-display';
import { PeekError } from '@peek/protocol/errors';
import type { Finding } from '@peek/protocol/finding';
import type { Trace } from '@peek/repro/trace/read-trace';
import fixes from '../../shop/fixes.json';
import { localTime } from '../local-time';
import { print, style } from '../output';
import { explanationText } from '../repro/explanation-text';
import { traceText } from '../repro/trace-text';
import { type VerdictReply, verdictText } from '../repro/verdict-text';
import { hitCheckoutBug, hitPostageBug, signIn } from './shopper';
import { type Stage, withStage } from './stage';

/** Everything shown is a real reply. Where one is not what the story says, the demo fails. */
export async function runDemo(headless: boolean): Promise<void> {
  await withStage(headless || !hasDisplay(), async (stage) => {
    const from = Date.now();
    await record(stage);
    await explain(stage);
    // The steps take in the login, and end with a button on the destructive list.
    const run = { from, allowDestructive: true };
    await test(stage, run);
    await verify(stage, run);
    await check(stage);
    await mendWrongValue(stage);
  });
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'peek';
  say(
    `\n${style('bold', 'Next:')} \`${command} init\` connects your own browser and agent. The demo left nothing behind.`,
  );
}

async function record({ shop, page }: Stage): Promise<void> {
  heading('A shopper hits a bug', 'in a browser with the peek extension');
  await page.goto(shop.url('/login'));
  await signIn(page);
  await hitCheckoutBug(page);
  await page.reload();
  say('They sign in, read an offer, add a teapot, enter a coupon and press "Place order".');
  say('The checkout hangs, so they reload, which wipes the console and the network panel.');
}

async function explain({ call }: Stage): Promise<void> {
  heading('1. What happened?', 'get_user_action_before_error');
  const reply = await call<Explanation>('get_user_action_before_error', { limit: 4 });
  say(explanationText(reply));
  insist(reply.error?.frames[0]?.file.endsWith(fixes['front-end'].file), 'name the source file');
  insist(
    reply.actions.some(({ target }) => target?.name === 'Place order'),
    'name the click',
  );
  insist(
    reply.requests.some(({ responseBody }) => responseBody?.includes('expired')),
    "give the server's reply",
  );
}

async function test({ call }: Stage, run: Record<string, unknown>): Promise<void> {
  heading('2. A test that fails because of it', 'generate_playwright_repro');
  const reply = await call<VerdictReply & { code: string }>('generate_playwright_repro', run);
  say(testText(reply));
  insist(reply.verdict === 'reproduced', 'reproduce the bug');
}

async function verify({ shop, call }: Stage, run: Record<string, unknown>): Promise<void> {
  heading('3. Is it fixed?', 'rerun_session');
  applyFix(shop, 'front-end');
  const reply = await call<VerdictReply>('rerun_session', run);
  say(verdictText(reply));
  insist(reply.verdict === 'fixed', 'verify the fix');
}

async function check({ call }: Stage): Promise<void> {
  heading('And what else did the shopper see?', 'run_checks with allStates');
  const checks = ['low-contrast-real', 'text-clipped'];
  const { findings } = await call<{ findings: Finding[] }>('run_checks', { allStates: true, checks });
  say('The dialog and the toast are long gone, but the recording has them.\n');
  for (const { check, text, message, ts } of findings)
    say(
      `${style('dim', localTime(ts).slice(-8))}  ${style('yellow', check)} ${JSON.stringify(text)}\n${' '.repeat(10)}${message}`,
    );
  for (const id of checks)
    insist(
      findings.some(({ check }) => check === id),
      `find the ${id} fault`,
    );
}

async function mendWrongValue({ shop, page, call }: Stage): Promise<void> {
  heading('A bug that throws nothing', 'trace_cause, then the same calls with expect');
  await page.goto(shop.url('/postage'));
  await hitPostageBug(page);
  const run = { expect: [{ kind: 'text_equals', selector: '#postage', expected: '€10' }] };
  say('The shopper asks for the postage abroad, €4 and €6, and is told €46. Why does it show that?\n');
  const trace = await call<VerdictReply & Trace>('trace_cause', { selector: '#postage' });
  say(traceText({ ...trace, suspects: trace.suspects.slice(0, 1) }));
  insist(trace.suspects[0]?.file.endsWith(fixes.postage.file), 'name the code behind the wrong value');
  say('\nThe agent says what is right:');
  say(`\n  expect: ${JSON.stringify(run.expect)}\n`);
  const test = await call<VerdictReply & { code: string }>('generate_playwright_repro', run);
  say(`${testText(test)}\n`);
  insist(test.verdict === 'reproduced', 'reproduce the wrong value');
  applyFix(shop, 'postage');
  const reply = await call<VerdictReply>('rerun_session', run);
  say(verdictText(reply));
  insist(reply.verdict === 'fixed', 'verify the fix of the wrong value');
}

function testText(reply: VerdictReply & { code: string }): string {
  return `${style('dim', /^test\(.*?^\}\);/ms.exec(reply.code)?.[0] ?? reply.code)}\n\n${verdictText(reply)}`;
}

function applyFix(shop: Stage['shop'], name: keyof typeof fixes): void {
  const { file, from, to } = fixes[name];
  shop.fix(name);
  const added = to.split('\n').map((line) => (line === from ? `  ${line}` : style('green', `+ ${line}`)));
  const diff = [...(to.includes(from) ? [] : [style('red', `- ${from}`)]), ...added];
  say(`The shop now serves a build with this change in ${file}:\n\n${diff.join('\n')}\n`);
}

function insist(holds: unknown, deed: string): void {
  if (holds) return;
  throw new PeekError(
    'demo_failed',
    `The demo failed: peek did not ${deed}.`,
    'This is a fault in peek. Please report it, with the output above.',
  );
}

function heading(title: string, aside: string): void {
  say(`\n${style(['bold', 'cyan'], title)}  ${style('dim', aside)}\n`);
}

function say(text: string): void {
  print({}, {}, () => text);
}
