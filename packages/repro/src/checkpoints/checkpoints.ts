import { DomReader, knownDom, nodeOf } from '@peek/analysis/dom/dom-at';
import { requestChain } from '@peek/analysis/request-chain';
import type { Recording } from '@peek/store/recording';
import { isUnprompted } from '../expectations/of-problem';
import { type NamedWrite, nameRecordedWrites } from '../guard/record-names';
import { locateNode, textsOf } from '../locators/locate-node';
import type { Locator } from '../locators/locator';
import { showsPasswordField } from '../plan/login';
import type { Plan } from '../plan/plan';
import { rebaser } from '../plan/rebase';
import { restoredFingerprints } from '../plan/start';
import { type Fingerprint, fingerprintOf } from '../verdict/fingerprint';
import { type Exchange, exchangesOf } from './exchanges';
import { alertTexts, pageLines, rowText } from './page-text';

/** rrweb stamps a change when it is observed, which can be just before or after the action that led to it. */
const BEFORE_STEP_MS = [-30, -1, 0];

/** What the recording showed on the way, which a run is held against. */
export interface Checkpoints {
  /** What the row of each step's target said, up to the failing step. */
  rows: (string | undefined)[];
  /** Each such target without the name that its step knows it by, where a program may have made that up. */
  nameless: (Locator | undefined)[];
  /** Readings of the page before the failing step or, where there is none, after the last. */
  page: string[][];
  /** The first page had no password field by the time of the second step. */
  opensWithoutLogin: boolean;
  /** The errors that the page showed at the end. */
  alerts: string[];
  /** `step` is the index of the step that it followed. A background call comes whatever the person does. */
  exchanges: (Exchange & { step: number; background: boolean })[];
  writes: NamedWrite[];
  /** Fingerprints of the stored state that the first page began with. Absent where that was not recorded. */
  state?: string[];
  fingerprint: Fingerprint;
}

export function checkpointsOf(recording: Recording, plan: Plan): Checkpoints {
  const { steps, failingStep, moment } = plan;
  const reader = new DomReader(recording);
  const targets = steps.slice(0, failingStep + 1).map(({ ts, ref, target }) => {
    const dom = ref && knownDom(reader, ts - 1);
    const node = dom && nodeOf(dom, ref);
    const row = node && rowText(node);
    const names = target?.calls.flatMap(textsOf) ?? [];
    const mayBeMadeUp = node && names.some((name) => row !== undefined || /\d|\w-\w/.test(name));
    const suspectTexts = [...plan.suspectTexts, ...names];
    return { row, nameless: mayBeMadeUp ? locateNode(node, { suspectTexts }) : undefined };
  });
  const { ts: failsAt, elsewhere, tab } = steps[failingStep] ?? {};
  const moments =
    failsAt === undefined
      ? [moment]
      : failingStep === 0 || (elsewhere && !tab)
        ? []
        : BEFORE_STEP_MS.map((ms) => failsAt + ms);
  const page = moments.flatMap((ts) => {
    const dom = knownDom(reader, ts);
    return dom ? [pageLines(dom)] : [];
  });
  const end = knownDom(reader, moment);

  const load = recording.loadAt(plan.from);
  const from = Math.min(
    load?.ts ?? plan.from,
    (load && requestChain(recording, load).at(-1)?.ts) ?? Infinity,
  );
  const rebase = rebaser(plan.address);
  const restored = restoredFingerprints(plan.start);
  const all = exchangesOf(recording, { from, to: moment }, rebase);
  const unprompted = all.filter(({ ts }) => isUnprompted(recording, ts)).map(({ endpoint }) => endpoint);
  const polled = new Set(
    unprompted.filter((endpoint) => all.filter((call) => call.endpoint === endpoint).length > 1),
  );
  const exchanges = all.map((exchange) => ({
    ...exchange,
    step: Math.max(
      0,
      steps.findLastIndex(({ ts }) => ts <= exchange.ts),
    ),
    // What came before a later start is not asked of the run.
    background: polled.has(exchange.endpoint) || (exchange.ts < plan.from && plan.from !== load?.ts),
  }));
  return {
    rows: targets.map(({ row }) => row),
    nameless: targets.map(({ nameless }) => nameless),
    page,
    opensWithoutLogin: !!steps[1] && !showsPasswordField(recording, steps[1].ts - 1),
    alerts: end ? alertTexts(end) : [],
    exchanges,
    writes: nameRecordedWrites(
      all.filter(({ write }) => write).map((write) => ({ ...write, body: write.sent })),
    ),
    state:
      load?.ts === plan.from
        ? recording.last('start', { load: load.load })?.state.filter((item) => !restored.includes(item))
        : undefined,
    fingerprint: fingerprintOf(
      recording,
      { from, to: moment },
      { exchanges: all, lines: page.at(-1) ?? [], suspectTexts: plan.suspectTexts, rebase },
    ),
  };
}
