import { bundleSource, pageBundle } from '@peek/headless/page-bundle';
import { within } from '@peek/headless/within';
import type { TracedElement } from '@peek/injected/trace/describe-element';
import { type Json, PROBE_BINDING, type ProbeLog, type ValueKey } from '@peek/protocol/probe-log';
import type { CDPSession, Locator, Page } from 'playwright-core';
import type { Plan } from '../plan/plan';
import type { Instrument } from '../run/run-steps';
import { interceptScripts } from './intercept';
import { ServedCode } from './served-code';
import type { CpuProfile } from './slow-lines';
import type { WatchedLines } from './watched-lines';

type Probes = typeof import('@peek/injected/bundles/probes');

const READ_LIMIT_MS = 20_000;
const MARK_LIMIT_MS = 2_000;
const SAMPLE_MICROSECONDS = 200;
/** Of the documents that a run has left, only the last few are kept. */
const MAX_EARLIER_LOGS = 4;

/** What a trace adds to a run. A slow step is profiled instead, since probes would be most of its time. */
export class ProbedRun implements Instrument {
  readonly code: ServedCode;
  originals = new Map<string, string>();
  private readonly earlier: ProbeLog[] = [];
  private readonly profiledStep: number | undefined;
  private step = 0;
  private page!: Page;
  private devtools!: CDPSession;

  constructor(
    private readonly plan: Plan,
    readonly lines: WatchedLines,
  ) {
    this.profiledStep = plan.expectations.flatMap((each) => (each.kind === 'speed' ? each.step : []))[0];
    this.code = new ServedCode({
      wanted: (script) => this.profiledStep === undefined || lines.watch(script) !== undefined,
      watch: (script) => lines.watch(script),
    });
  }

  async install(page: Page): Promise<void> {
    this.page = page;
    this.devtools = await page.context().newCDPSession(page);
    this.devtools.on(
      'Runtime.bindingCalled',
      ({ name, payload }) => name === PROBE_BINDING && this.keep(payload),
    );
    await page.addInitScript(bundleSource('probes'));
    await this.devtools.send('Runtime.enable');
    await this.devtools.send('Runtime.addBinding', { name: PROBE_BINDING });
    this.originals = await interceptScripts(page, this.devtools, this.plan.watch.origin, this.code);
  }

  async beforeStep(index: number): Promise<void> {
    const marking = this.inPage().then((probes) => probes.evaluate((api, step) => api.mark(step), index));
    await within(MARK_LIMIT_MS, marking);
    this.step = index;
    if (index !== this.profiledStep) return;
    await this.devtools.send('Profiler.enable');
    await this.devtools.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
    await this.devtools.send('Profiler.start');
  }

  async profile(): Promise<CpuProfile | undefined> {
    if (this.profiledStep === undefined) return undefined;
    return (await within(READ_LIMIT_MS, this.devtools.send('Profiler.stop')))?.profile;
  }

  /** One for each document, the oldest first. A page that does not answer gives none of its own. */
  async logs(): Promise<{ logs: ProbeLog[]; answered: boolean }> {
    const json = await within(
      READ_LIMIT_MS,
      this.inPage().then((probes) => probes.evaluate((api) => api.read())),
    );
    if (json) this.keep(json);
    return { logs: this.earlier, answered: !!json };
  }

  /** Call it after `logs`. */
  async describe(target: Locator): Promise<TracedElement | undefined> {
    if (!(await within(READ_LIMIT_MS, target.count()))) return undefined;
    const described = target.first().evaluate((element) => {
      const probes: Probes = Reflect.get(globalThis, Symbol.for('peek.probes'));
      return probes.describeElement(element);
    });
    return within(READ_LIMIT_MS, described);
  }

  /** The objects of the present document, as they are now. */
  async snapshots(keys: ValueKey[]): Promise<Map<ValueKey, Json | undefined>> {
    const read = this.inPage().then((probes) =>
      probes.evaluate((api, all) => JSON.stringify(all.map((key) => api.snapshotOf(key))), keys),
    );
    const values: Json[] = JSON.parse((await within(READ_LIMIT_MS, read)) ?? '[]');
    return new Map(keys.map((key, at) => [key, values[at] ?? undefined]));
  }

  private inPage() {
    return pageBundle<Probes>(this.page, 'probes');
  }

  private keep(json: string): void {
    try {
      const log: ProbeLog = JSON.parse(json);
      // A document that a step loaded does not know which step that was.
      const first = (log.marks[1]?.[1] ?? this.step + 1) - 1;
      log.marks[0] = [0, first];
      for (const hit of log.hits) if (hit.step < 0) hit.step = first;
      if (log.sites.length + log.hits.length > 0) this.earlier.push(log);
    } catch {
      // The page can call the binding too.
    }
    for (const old of this.earlier.slice(0, -MAX_EARLIER_LOGS - 1))
      Object.assign(old, { sites: [], calls: [], values: [], keys: [] });
  }
}
