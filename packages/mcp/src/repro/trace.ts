import { framePhrase } from '@peek/analysis/source/sources';
import { collectGarbage, keepHeapSmall, letHeapGrow } from '@peek/headless/heap';
import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import { LogExpression, type Logpoint } from '@peek/repro/trace/logpoints';
import { ProbedRun } from '@peek/repro/trace/probed-run';
import { readTrace, type Trace } from '@peek/repro/trace/read-trace';
import { WatchedLines } from '@peek/repro/trace/watched-lines';
import type { Call } from '../call';
import type { RunArgs } from '../run-args';
import { nextAfter } from './next-after';
import { networkPhrase, outcomeFields, verdictSentence, writesSentence } from './outcome-reply';
import { planRun } from './plan-run';
import { runHeadless } from './run-headless';

/** Room for what the wrapper adds, such as gaps. */
const SPARE_CHARS = 400;
const MIN_HITS = 4;

const NEXT =
  'Suspects are leads. Test an idea with logpoints, then get a failing test from generate_playwright_repro before you edit.';
const NOTHING_NAMED = 'Name the element that is wrong with selector, or say what is right with expect.';

export interface TraceArgs extends RunArgs {
  selector?: string;
  ts?: number;
  logpoints?: Logpoint[];
  coverage?: string[];
}

/** Repeats a recording's steps with probes in the app's code, and says where the symptom comes from. */
export async function trace(args: TraceArgs, call: Call) {
  const { logpoints = [], coverage = [], errorId, selector, ts } = args;
  // A bad expression fails before any step has had its effect.
  for (const logpoint of logpoints) new LogExpression(logpoint);
  if (errorId !== undefined && (ts !== undefined || parseRef(selector ?? '')))
    throw new PeekError(
      'invalid_argument',
      'errorId sets the moment, so it goes with neither ts nor a ref.',
      'Leave errorId out, or give CSS as the selector and no ts.',
    );
  const run = await planRun(args, call);
  const { outcome, session, instrument } = await runHeadless(
    run,
    args,
    call,
    ({ plan, loan }) => new ProbedRun(plan, new WatchedLines(logpoints, coverage, loan !== undefined)),
  );
  keepHeapSmall();
  try {
    const css = errorId === undefined ? undefined : selector;
    const found = await readTrace(instrument as ProbedRun, session, run.recording, outcome, css);
    const { caveats = [], ...fields } = outcomeFields(outcome);
    const [first] = found.suspects;
    const cause = first
      ? ` The first suspect is ${framePhrase(first)}.`
      : outcome.verdict === 'reproduced'
        ? ' No code of the app was seen to bear on it.'
        : '';
    const all = [...caveats, ...found.limits];
    const some = <T>(list: T[]) => (list.length > 0 ? list : undefined);
    const { plan } = outcome.job;
    return fit(call.maxChars - SPARE_CHARS, {
      summary: `${verdictSentence(outcome)}${cause} It ran with probes on ${networkPhrase(outcome)}.${writesSentence(outcome)}`,
      ...fields,
      caveats: some(all),
      next: first
        ? NEXT
        : outcome.verdict === 'passed'
          ? NOTHING_NAMED
          : nextAfter(run.recording, plan, outcome),
      element: found.element,
      suspects: found.suspects,
      origins: found.origins,
      logs: some(found.logs),
      coverage: some(found.coverage),
    });
  } finally {
    // Its scripts are not the app's own, so no other tool should read it.
    await session.close();
    collectGarbage();
    letHeapGrow();
  }
}

/** Gives up the least telling parts until the reply fits. A logpoint keeps its first and its last hits. */
function fit<T extends Pick<Trace, 'suspects'> & Partial<Pick<Trace, 'logs'>>>(
  maxChars: number,
  reply: T,
): T {
  const isOver = () => JSON.stringify(reply).length > maxChars;
  const thin = (from: number) => {
    for (const suspect of reply.suspects.slice(from).reverse())
      if (isOver()) {
        const code = suspect.code?.split('\n').find((line) => line.startsWith('>'));
        Object.assign(suspect, { code, locals: undefined, args: undefined });
      }
  };
  const cutHits = (least: number) => {
    while (isOver()) {
      const [longest] = reply.logs?.toSorted((a, b) => b.hits.length - a.hits.length) ?? [];
      if (!longest || longest.hits.length <= least) break;
      const count = Math.ceil((longest.hits.length - least) / 8);
      longest.hits.splice((longest.hits.length - count + 1) >> 1, count);
    }
  };
  thin(2);
  cutHits(MIN_HITS);
  thin(0);
  cutHits(1);
  for (const log of reply.logs ?? [])
    if (log.hits.length < log.count) log.note = `Cut: ${log.hits.length} of ${log.count} hits are shown.`;
  return reply;
}
