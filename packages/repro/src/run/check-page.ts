import { type Dom, DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { textExcerpt } from '@peek/analysis/dom/to-text';
import type { PageView } from '@peek/headless/page-view';
import { clip } from '@peek/protocol/text';
import {
  isOtherRow,
  type Leeway,
  mayBeTheBug,
  pageDifference,
  withoutDigits,
} from '../checkpoints/compare-text';
import { pageLines, rowText, steady } from '../checkpoints/page-text';
import { findNodes } from '../locators/find-nodes';
import { textsOf } from '../locators/locate-node';
import { type Locator, liveLocator } from '../locators/locator';
import type { Difference, Job, Report } from './report';
import { poll } from './until';

/** A run is quicker than the person, so its page gets this long to catch up. */
const CATCH_UP_MS = 1_500;
/** Long enough to see a counter or a polled figure change by itself. */
const TICK_MS = 5_000;
const MAX_SHOWN_CHARS = 200;

/** Holds a running page against the recorded one. */
export class PageChecker {
  /** The page at the last comparison of the whole. */
  lines: string[] = [];
  private readonly leeway: Leeway;
  private reader: DomReader | undefined;

  constructor(
    private readonly job: Job,
    private readonly view: () => Promise<PageView>,
  ) {
    this.leeway = { suspectTexts: job.plan.suspectTexts, ticking: new Set() };
  }

  async dom(): Promise<Dom | undefined> {
    const { recording } = await this.view();
    this.reader ??= new DomReader(recording);
    return knownDom(this.reader, Date.now());
  }

  /** The row of a step's target. It is a grave difference where a locator that names no text has found another record. */
  async row(step: number): Promise<Difference | undefined> {
    const { target, action } = this.job.plan.steps[step] ?? {};
    const recorded = this.job.checkpoints.rows[step];
    // A hover is dated by the click that it served, when its own effect already showed.
    if (!target || !recorded || action?.[0] === 'hover') return undefined;
    const { suspectTexts, ticking } = this.leeway;
    let last: string[] = [];
    const read = async () => {
      const dom = await this.dom();
      const [node] = dom ? findNodes(dom, target) : [];
      const text = (node && rowText(node)) ?? recorded;
      this.learnTicking(last, [text]);
      last = [text];
      return text;
    };
    const isSame = (now: string) =>
      steady(now) === steady(recorded) ||
      (withoutDigits(now) === withoutDigits(recorded) && ticking.has(withoutDigits(now))) ||
      (mayBeTheBug(recorded, suspectTexts) && !isOtherRow(recorded, now, suspectTexts));
    if (isSame(await read())) return undefined;
    await this.pointAt(step);
    const now = await poll(read, isSame, CATCH_UP_MS);
    if (isSame(now)) return undefined;
    const isNamed = target.calls.some((call) => call[0] === 'filter' && textsOf(call).length > 0);
    const byPosition =
      target.calls.some(([method]) => method === 'nth') || target.calls.flatMap(textsOf).length === 0;
    const grave = !isNamed && byPosition && isOtherRow(recorded, now, suspectTexts);
    return { step, what: "its target's row", recorded, now, grave, inRow: true };
  }

  /** The whole page, before a step or after the last. */
  async page(step: number): Promise<Difference | undefined> {
    const { page: readings } = this.job.checkpoints;
    if (readings.length === 0) return undefined;
    const compare = async () => {
      const dom = await this.dom();
      const earlier = this.lines;
      this.lines = dom ? pageLines(dom) : [];
      this.learnTicking(earlier, this.lines);
      return pageDifference(readings, this.lines, this.leeway);
    };
    if (!(await compare())) return undefined;
    await this.pointAt(step);
    const isSame = (difference: unknown) => !difference;
    let found = await poll(compare, isSame, CATCH_UP_MS);
    if (found?.recorded && found.now && withoutDigits(found.recorded) === withoutDigits(found.now))
      found = await poll(compare, isSame, TICK_MS);
    const shown = (line: string | undefined) => line && clip(line, MAX_SHOWN_CHARS);
    return found && { step, what: 'the page', recorded: shown(found.recorded), now: shown(found.now) };
  }

  /** The words of the one element that a locator finds, with those of its row. */
  async says(target: Locator | undefined): Promise<string | undefined> {
    const dom = await this.dom();
    const [node, other] = dom && target ? findNodes(dom, target) : [];
    return node && !other ? (rowText(node) ?? textExcerpt(node, MAX_SHOWN_CHARS)) : undefined;
  }

  /** Whether a step's target is missing, while an element of another name is in its place. */
  async renamed(step: number): Promise<Report['renamed']> {
    const nameless = this.job.checkpoints.nameless[step];
    const [dom, { target } = {}] = [nameless && (await this.dom()), this.job.plan.steps[step]];
    if (!dom || !target || findNodes(dom, target).length > 0) return undefined;
    const text = await this.says(nameless);
    return text ? { step, text } : undefined;
  }

  /** The person's pointer was over what they clicked, which may show more. */
  private async pointAt(step: number): Promise<void> {
    const { target, action, tab } = this.job.plan.steps[step] ?? {};
    if (!target || tab || !/click|check/.test(action?.[0] ?? '')) return;
    const { page } = await this.view();
    await liveLocator(page, target)
      .hover({ timeout: CATCH_UP_MS })
      .catch(() => {});
  }

  /** Nobody touches a run's page, so a number that changes in it is the page's own ticking. */
  private learnTicking(earlier: string[], now: string[]): void {
    const [were, are] = [new Set(earlier), new Set(now)];
    const gone = new Set(earlier.filter((line) => !are.has(line)).map(withoutDigits));
    for (const line of now)
      if (!were.has(line) && gone.has(withoutDigits(line))) this.leeway.ticking.add(withoutDigits(line));
  }
}
