import { distinctStates, type State } from '@peek/analysis/states/distinct-states';
import { selectChecks } from '@peek/checks/select-checks';
import type { PageView } from '@peek/headless/page-view';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { formatViewport, parseViewport } from '@peek/protocol/viewport';
import { actionMomentNote } from './action-moment-note';
import type { Call } from './call';
import { type CheckResult, checksReply, mergeResults } from './check-result';
import { type CheckOptions, checkView, RESERVE_MS } from './check-view';
import { opensPage, type PageArgs, withPage } from './page';

export interface CheckArgs extends PageArgs, Pick<CheckOptions, 'checks' | 'selector' | 'contrastLevel'> {
  viewports?: string[];
  allStates?: boolean;
}

/** One page, at one moment and one viewport. */
interface Pass {
  page: PageArgs;
  state?: State;
}

/** Sees each pass while its page is still there. */
type OnPass = (view: PageView, result: CheckResult) => Promise<void>;

/** Checks a page at each viewport that is asked for and, with `allStates`, in each state that its session showed. */
export async function checkPages(args: CheckArgs, call: Call, onPass?: OnPass) {
  const { checks, selector, contrastLevel, viewport, viewports = [], allStates, ...page } = args;
  // Bad names fail before a browser starts.
  await selectChecks(checks);
  const names = viewport === undefined ? viewports : [viewport, ...viewports];
  const sizes = [...new Set(names.map((name) => formatViewport(parseViewport(name))))];
  const session = allStates ? await statesOf(page, call) : undefined;
  const moments: Pass[] = session?.states.map((state) => ({
    state,
    page: { ...page, sessionId: session.id, ts: state.ts },
  })) ?? [{ page }];
  const passes =
    sizes.length === 0
      ? moments
      : sizes.flatMap((size) => moments.map((pass) => ({ ...pass, page: { ...pass.page, viewport: size } })));

  const { results, unfinished, replayed, early } = await runPasses(
    passes,
    { checks, selector, contrastLevel },
    call,
    onPass,
  );
  const { summary, ...reply } = checksReply(mergeResults(results));
  const late = new Set(unfinished.map(({ state }) => state));
  const states = session?.states.filter((state) => !late.has(state));
  const statesLeftOut = session && [...session.states.filter((state) => late.has(state)), ...session.leftOut];
  const sentences = [
    states &&
      `In ${plural(states.length, 'state')}${statesLeftOut?.length ? `, with ${statesLeftOut.length} left out` : ''}:`,
    summary,
    early,
    unfinished.length > 0 &&
      `Time ran out for ${session ? 'some states' : unfinished.map((pass) => pass.page.viewport).join(', ')}.`,
    session?.unsearched &&
      `Before ts ${session.unsearched.to}, only pages were looked for, not dialogs or messages.`,
    replayed && sizes.length > 0 && 'At another viewport, only the CSS of a replay reflows.',
  ];
  return { summary: sentences.filter(Boolean).join(' '), ...reply, states, statesLeftOut };
}

/** Starts no pass that, going by those before it, would not end in time. */
async function runPasses(passes: Pass[], asked: CheckOptions, call: Call, onPass?: OnPass) {
  const options = { ...asked, siteFiles: new Map(), known: new Set<string>() };
  const results: CheckResult[] = [];
  let replayed = false;
  let early: string | undefined;
  let longest = 0;
  let unmatched: unknown;
  let done = 0;
  for (const { page, state } of passes) {
    const started = Date.now();
    if (results.length > 0 && started + longest > call.deadline - RESERVE_MS) break;
    const what = [
      state ? `the ${state.why === 'last' ? 'end' : state.why} at ts ${state.ts}` : 'the page',
      page.viewport,
    ]
      .filter(Boolean)
      .join(', ');
    call.progress(`Checking ${what}`, ++done, passes.length);
    try {
      const result = await withPage(page, call, async (view) => {
        replayed = view.kind === 'replay';
        early = state ? undefined : actionMomentNote(view);
        const checked = await checkView(view, options, call);
        await onPass?.(view, checked);
        return checked;
      });
      for (const identity of result.identities.values()) options.known.add(identity);
      results.push(result);
    } catch (error) {
      // A dialog is in some states only, and a menu button at some viewports.
      if (!(error instanceof PeekError && ['no_match', 'stale_ref'].includes(error.code))) throw error;
      unmatched = error;
    }
    longest = Math.max(longest, Date.now() - started);
  }
  if (results.length === 0) throw unmatched;
  return { results, unfinished: passes.slice(done), replayed, early };
}

async function statesOf({ sessionId, ts, ...page }: PageArgs, call: Call) {
  if (opensPage(page) || ts !== undefined)
    throw new PeekError(
      'invalid_argument',
      'allStates covers a whole session, so it does not go with url, project or ts.',
      'Pass a sessionId, or none for the latest session.',
    );
  const recording = await call.recording({ sessionId });
  const found = distinctStates(recording);
  if (found.states.length === 0)
    throw new PeekError(
      'no_snapshot',
      'The session holds no page to check.',
      'Pick another with list_recent_sessions.',
    );
  return { id: recording.info.id, ...found };
}
