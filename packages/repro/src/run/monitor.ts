import type { PageView } from '@peek/headless/page-view';
import { within } from '@peek/headless/within';
import { PeekError } from '@peek/protocol/errors';
import { redactUrl } from '@peek/protocol/redact/url';
import type { Page, Response } from 'playwright-core';
import { exchangeDifferences } from '../checkpoints/compare-exchanges';
import { exchangesOf } from '../checkpoints/exchanges';
import { findRefusal } from '../checkpoints/find-refusal';
import { alertTexts, pageLines, steady } from '../checkpoints/page-text';
import type { Judged, Result } from '../expectations/expectation';
import { judgeExpectation } from '../expectations/judge-expectation';
import { Guard, type Write } from '../guard/guard';
import { findTab } from '../runtime/in-tab';
import { type Watch, watch } from '../runtime/watch';
import { BLANK_FILE } from '../steps/caveat-of';
import { awaitTarget } from '../steps/perform-step';
import { STEP_TIMEOUT_MS } from '../steps/step';
import { contentHash, fingerprintOf } from '../verdict/fingerprint';
import { PageChecker } from './check-page';
import {
  asksForLogin,
  diagnose,
  INSERTED_FAILED,
  LOGIN_WALL,
  missingElement,
  NO_TAB,
  OTHER_DATA,
  RESET_FAILED,
  START_FAILED,
} from './diagnose';
import { ALLOW_DESTRUCTIVE, obstaclesOf } from './obstacles';
import type { Difference, Divergence, Job, Report } from './report';
import { poll } from './until';

const READ_LIMIT_MS = 5_000;
/** As long as Playwright's assertions wait. */
const PATIENCE_MS = 5_000;
const LOGIN_FORM_MS = 2_500;
const TRIAL_PATIENCE_MS = 3_000;

export function guardFor({ terms, checkpoints }: Job): Guard {
  return new Guard({ ...terms, recordedWrites: checkpoints.writes });
}

/** Watches one run of a plan and reports on it. A rerun and a generated test each do the steps, and tell it of each. */
export class Monitor {
  readonly watch: Watch;
  private readonly times: number[] = [];
  private readonly differences: Difference[] = [];
  private readonly judges = new Map<number, () => Promise<Result>>();
  private readonly contents = new Map<string, string>();
  private readonly reading: Promise<unknown>[] = [];
  private readonly alerts: string[] = [];
  private readonly checker: PageChecker;
  private readonly judged: Judged;
  private step = -1;
  private acted = false;
  private inserting = false;
  /** Where the present step is done. */
  private tab: Page | undefined;
  private complete = false;
  private stopped: Divergence | undefined;
  private reset: Write | undefined;

  constructor(
    private readonly page: Page,
    private readonly view: () => Promise<PageView>,
    private readonly guard: Guard,
    private readonly job: Job,
    /** What the server sent, for the files that a trace changed. */
    private readonly originals = new Map<string, string>(),
  ) {
    this.watch = watch(page, job.plan.watch);
    this.checker = new PageChecker(job, view);
    this.judged = { page, view, watch: this.watch, times: this.times, patienceMs: PATIENCE_MS };
    page.on('response', (response) => this.reading.push(this.read(response)));
    page.on('dialog', (dialog) => dialog.type() === 'alert' && this.alerts.push(dialog.message()));
  }

  sentReset(status: number): void {
    const { terms, plan } = this.job;
    this.reset = terms.reset && {
      method: terms.reset.method,
      url: redactUrl(plan.watch.origin + terms.reset.path),
      status,
    };
  }

  /** How long a step's element or address is waited for. */
  get patienceMs(): number {
    return this.job.trial ? TRIAL_PATIENCE_MS : STEP_TIMEOUT_MS;
  }

  beforeInserted(index: number): void {
    [this.step, this.inserting] = [index, true];
  }

  /** Throws where the step must not be done. */
  async beforeStep(index: number): Promise<void> {
    const { plan, terms } = this.job;
    const step = plan.steps[index];
    if (!step || this.guard.stopped) throw new Error('The run was stopped.');
    [this.step, this.acted, this.inserting] = [index, false, false];
    this.guard.nextStep();
    const [obstacle] = obstaclesOf(plan, terms);
    if (obstacle?.step === index + 1) this.stop(obstacle);
    this.tab = undefined;
    this.tab = step.tab ? await findTab(this.page, step.tab) : this.page;
    await awaitTarget(this.tab, step, this.patienceMs);
    const { renamed } = this.job;
    if (renamed?.step === index && (await this.checker.says(step.target)) === renamed.text)
      this.stop({ ...missingElement(index + 1), now: renamed.text });

    const row = await this.checker.row(index);
    if (row?.grave)
      this.stop({
        reason: 'its target is in another row',
        recorded: row.recorded,
        now: row.now,
        remedy: OTHER_DATA,
      });
    const page = index === plan.failingStep && (await this.checker.page(index));
    this.differences.push(...[row, page].filter((difference) => !!difference));
    for (const [at, expectation] of plan.expectations.entries())
      if ('step' in expectation && expectation.step === index)
        this.judges.set(at, await judgeExpectation(expectation, this.judged));
    this.times.push(Date.now());
  }

  /** The step's own call has been made. What fails from now on is the wait for its effects. */
  async afterAction(): Promise<void> {
    this.acted = true;
    if (this.step > 0 || !this.job.checkpoints.opensWithoutLogin) return;
    // An app may show its form until it has found that it is logged in.
    if (
      await poll(
        () => asksForLogin(this.page),
        (asks) => !asks,
        LOGIN_FORM_MS,
      )
    )
      this.stop(LOGIN_WALL);
  }

  /** Every step has run and settled. */
  afterSteps(): void {
    this.complete = true;
  }

  /** `error` is what ended the steps, if they did not all run. A test has already waited for its conditions. */
  async report(error: unknown, { waited = false } = {}): Promise<Report> {
    const { plan, checkpoints } = this.job;
    if (waited) this.judged.patienceMs = 0;
    const stopped = await this.whyStopped(error);
    const results: Report['results'] = [];
    for (const [at, expectation] of plan.expectations.entries()) {
      const judge =
        'step' in expectation ? this.judges.get(at) : await judgeExpectation(expectation, this.judged);
      results.push(
        stopped && expectation.kind !== 'absence' ? undefined : await judge?.().catch(unlessInvalid),
      );
    }
    const end =
      !stopped && plan.failingStep === plan.steps.length && (await this.checker.page(plan.steps.length));
    const faults = (await within(READ_LIMIT_MS, this.watch.faults())) ?? ['the page does not respond'];
    const dom = await this.checker.dom();
    if (!stopped && plan.showsContent && (await this.isBlank(dom && pageLines(dom))))
      faults.push('crash screen');

    await within(READ_LIMIT_MS, Promise.allSettled(this.reading));
    const { recording } = await this.view();
    const exchanges = exchangesOf(recording, {});
    const failedAt = this.times[plan.failingStep] ?? Infinity;
    const state = new Set(recording.rows('start', { limit: 1 })[0]?.state);
    const { contents } = this;
    const sizes = [...this.originals].map(
      ([url, text]) => [new URL(redactUrl(url)).pathname, Buffer.byteLength(text)] as const,
    );
    return {
      times: this.times.slice(0, stopped?.step === undefined ? undefined : stopped.step - 1),
      stopped,
      renamed: stopped && !this.acted ? await this.checker.renamed(this.step) : undefined,
      guarded: this.guard.stopped !== undefined,
      results,
      faults,
      refusal: findRefusal(checkpoints, exchanges, [...(dom ? alertTexts(dom) : []), ...this.alerts]),
      differences: [
        ...this.differences,
        ...(stopped ? [] : exchangeDifferences(checkpoints, exchanges, plan.failingStep, failedAt)),
        ...(end ? [end] : []),
      ].sort((a, b) => a.step - b.step),
      lackedState: checkpoints.state?.filter((item) => !state.has(item)) ?? [],
      writes: [...(this.reset ? [this.reset] : []), ...this.guard.writes],
      fingerprint: fingerprintOf(
        recording,
        {},
        { exchanges, lines: this.checker.lines, suspectTexts: plan.suspectTexts, contents, sizes },
      ),
    };
  }

  private stop(divergence: Divergence): never {
    this.stopped = divergence;
    throw new Error('The run was stopped.');
  }

  private async whyStopped(error: unknown): Promise<Divergence | undefined> {
    const { page, guard, job, watch, acted } = this;
    const current = job.plan.steps[this.step];
    const step = this.step + 1;
    if (guard.stopped)
      return { step, reason: `peek held it back: ${guard.stopped}`, remedy: ALLOW_DESTRUCTIVE };
    if (this.stopped) return { step, ...this.stopped };
    if (!current) return job.terms.reset ? RESET_FAILED : START_FAILED;
    if (this.inserting) return { step, ...INSERTED_FAILED };
    if (!this.complete) {
      if (!this.tab) return { step, ...NO_TAB };
      const faults = (await within(READ_LIMIT_MS, watch.faults())) ?? [];
      return {
        step,
        ...(await diagnose(this.tab.isClosed() ? page : this.tab, current, {
          error,
          acted,
          faults,
          busy: watch.open.size > 0,
          terms: job.terms,
          number: step,
          lacksFile: job.plan.caveats.includes(BLANK_FILE),
          lacksState: job.plan.start.incomplete || !job.checkpoints.state,
        })),
      };
    }
    return job.plan.endsWithoutLogin && (await asksForLogin(page)) ? { step, ...LOGIN_WALL } : undefined;
  }

  private async isBlank(lines: string[] | undefined): Promise<boolean> {
    return (
      lines?.length === 0 && (await within(READ_LIMIT_MS, this.page.locator('body :visible').count())) === 0
    );
  }

  private async read(response: Response): Promise<void> {
    const type = response.request().resourceType();
    // Libraries are many and large, and their servers name each version.
    if (
      !/document|script|stylesheet/.test(type) ||
      !response.ok() ||
      response.url().includes('/node_modules/')
    )
      return;
    const text = this.originals.get(response.url()) ?? (await response.text().catch(() => undefined));
    if (text !== undefined)
      this.contents.set(redactUrl(response.url()), contentHash(type === 'document' ? steady(text) : text));
  }
}

/** A bad selector is the caller's to correct. Any other failure means that the page is gone, and leaves it unjudged. */
function unlessInvalid(error: unknown): undefined {
  if (error instanceof PeekError) throw error;
  return undefined;
}
