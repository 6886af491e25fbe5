import { PeekError } from '@peek/protocol/errors';
import { clip } from '@peek/protocol/text';
import type { LoopOptions, Outcome } from '@peek/repro/loop';
import type { Plan } from '@peek/repro/plan/plan';
import { isUnreachable, wantsLogin } from '@peek/repro/run/diagnose';
import { loanFor } from '@peek/repro/run/use-loan';
import type { Call } from '../call';
import { BorrowedLogin } from '../projects/borrowed-login';
import { secretsOfState } from '../projects/secrets-of';
import type { RunArgs } from '../run-args';
import type { PlannedRun } from './plan-run';

const LOAN_CHECK_MS = 100;

type Perform = (
  plan: Plan,
  options: LoopOptions,
  signal: AbortSignal,
  lent?: BorrowedLogin,
) => Promise<Outcome | undefined>;

/** Runs the plans of a search, and asks the user for their tab's login once a run is seen to need it. */
export function runLoggedIn(run: PlannedRun, args: RunArgs, call: Call, perform: Perform) {
  const lender = new Lender(run, args, call);
  return run.search.run(async (given, how) => {
    const { plan, options } = run.prepare(given);
    const performWith = (lent: BorrowedLogin) => {
      const loan = loanFor(plan.start, lent.origin, lent.state);
      return whileLent(lent, call, (signal) =>
        perform({ ...plan, needsLogin: true }, { ...options, ...how, loan, login: 'loan' }, signal, lent),
      );
    };
    const held = await lender.held(plan);
    if (held) {
      const outcome = await performWith(held);
      // The user may have logged in anew since they lent it.
      if (outcome?.divergence && wantsLogin(outcome.divergence)) lender.forget();
      return outcome;
    }
    const outcome = await perform(plan, { ...options, ...how }, call.signal);
    if (!outcome?.divergence || !lacksLogin(outcome) || !lender.mayLend(plan)) return outcome;
    try {
      const again = await performWith(await lender.ask(plan));
      return again && { ...again, writes: [...outcome.writes, ...again.writes] };
    } catch (error) {
      if (error !== lender.refusal) throw error;
      const { remedy } = outcome.divergence;
      const why = `peek asked for the login of the user's tab: ${lender.refusal?.message} ${lender.refusal?.next}`;
      return { ...outcome, divergence: { ...outcome.divergence, remedy: `${why} ${remedy}` } };
    }
  });
}

/** Ends the work as soon as the user ends the loan. */
async function whileLent<T>(
  lent: BorrowedLogin,
  call: Call,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const ended = new AbortController();
  const timer = setInterval(
    () => lent.require(call).catch((why: unknown) => ended.abort(why)),
    LOAN_CHECK_MS,
  );
  try {
    const result = await work(AbortSignal.any([call.signal, ended.signal]));
    await lent.require(call);
    return result;
  } finally {
    clearInterval(timer);
    ended.signal.throwIfAborted();
  }
}

function lacksLogin({ divergence, report, job: { plan, trial, replies } }: Outcome): boolean {
  if (!divergence || report.guarded || isUnreachable(divergence)) return false;
  if (wantsLogin(divergence)) return true;
  const hadOne = (plan.needsLogin && !replies) || plan.start.masked.length > 0;
  return hadOne && !trial && (report.times.length < plan.steps.length || report.differences.length > 0);
}

/** The terms on which one call may have a tab's login. */
class Lender {
  refusal: PeekError | undefined;
  /** What the agent adds to the person's own steps, which no earlier answer covers. */
  private readonly added: string;
  private readonly key: string;

  constructor(
    private readonly run: PlannedRun,
    private readonly args: RunArgs,
    private readonly call: Call,
  ) {
    const { edits, files, secrets, allowDestructive } = args;
    this.added = [
      allowDestructive && 'destructive ones included',
      files && `uploading ${Object.values(files).join(', ')}`,
      secrets && `with its own text for ${Object.keys(secrets).join(', ')}`,
      edits?.length && `with these edits: ${JSON.stringify(edits)}`,
    ]
      .filter(Boolean)
      .join('; ');
    const { id, origin } = run.recording.info;
    this.key = JSON.stringify(this.added ? [origin, id, this.added, secrets] : [origin]);
  }

  /** Only steps that were recorded in a tab are the person's own, and only on their own origin. */
  mayLend({ watch }: Plan): boolean {
    const { source, origin } = this.run.recording.info;
    const hasOther = (this.args.project ?? this.args.storageState) !== undefined && !this.run.login.borrowed;
    return source === 'tab' && watch.origin === origin && !hasOther;
  }

  async held(plan: Plan): Promise<BorrowedLogin | undefined> {
    const { borrowed } = this.run.login;
    if (borrowed && !this.mayLend(plan))
      borrowed.refuse("Repeating steps that are not from the site's own tab");
    if (!this.mayLend(plan)) return undefined;
    const { forRuns } = this.call.services.logins;
    const known = forRuns.get(this.key);
    if (borrowed)
      return this.added ? (known ?? this.ask(plan)) : borrowed.require(this.call).then(() => borrowed);
    const lasts = await known?.require(this.call).then(
      () => true,
      () => false,
    );
    if (!lasts) forRuns.delete(this.key);
    return lasts ? known : undefined;
  }

  forget(): void {
    this.call.services.logins.forRuns.delete(this.key);
  }

  async ask({ steps }: Plan): Promise<BorrowedLogin> {
    const { logins } = this.call.services;
    const { id, origin, live } = this.run.recording.info;
    this.refusal ??= logins.refusals.get(id + this.key);
    if (this.refusal) throw this.refusal;
    const reason = `To repeat your ${steps.length} recorded steps${this.added && `, ${this.added}`}`;
    try {
      const terms = { origin, reason: clip(reason, 1_000), ownSteps: !this.added };
      const lent = await BorrowedLogin.ask(terms, live ? id : undefined, this.call);
      logins.keepSecret(secretsOfState(lent.state, { everyCookie: true }));
      logins.forRuns.set(this.key, lent);
      return lent;
    } catch (error) {
      if (error instanceof PeekError) this.refusal = error;
      if (this.refusal?.code === 'user_denied') logins.refusals.set(id + this.key, this.refusal);
      throw error;
    }
  }
}
