import { isFromDevServer } from '@peek/analysis/explain/dev-server';
import type { ContrastLevel } from '@peek/checks/check';
import { judgeCapture, type Verdict } from '@peek/checks/judge-capture';
import { rankFindings } from '@peek/checks/rank-findings';
import { selectChecks } from '@peek/checks/select-checks';
import { cropElement } from '@peek/headless/capture/crop-element';
import { nameElements } from '@peek/headless/capture/name-elements';
import { PageCapture } from '@peek/headless/capture/page-capture';
import type { SiteFiles } from '@peek/headless/capture/site-file';
import type { PageView } from '@peek/headless/page-view';
import type { Part } from '@peek/protocol/capture';
import type { Finding } from '@peek/protocol/finding';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace, plural } from '@peek/protocol/text';
import { DEFAULT_VIEWPORT, formatViewport } from '@peek/protocol/viewport';
import type { Call } from './call';
import { type CheckResult, countFindings, MAX_CROPS } from './check-result';
import { checksThatApply, passingFaults, timesTheLoad } from './checks-that-apply';

export interface CheckOptions {
  /** Ids or categories. Default: all that do not wait to be named. */
  checks?: string[];
  selector?: string;
  contrastLevel?: ContrastLevel;
  /** How many of the worst findings get a crop. */
  crops?: number;
  /** Findings that the caller has already, by identity. They get no crop. */
  known?: Set<string>;
  siteFiles?: SiteFiles;
}

/** Naming an element costs a search of the page, so only the worst findings get a selector. */
const MAX_FINDINGS = 500;
/** What is kept of a call's time for naming and cropping. The checks whose input is not there by then are skipped. */
export const RESERVE_MS = 6_000;
const TEXT_CHARS = 80;
const SLOW_PARTS: Partial<Record<Part, string>> = {
  paint: 'Comparing text with its pixels',
  axe: 'Running axe-core',
  links: 'Following links',
  externalLinks: 'Following external links',
  tabbing: 'Tabbing through the page',
  lighthouse: 'Running Lighthouse',
};
const ABOUT_TEXT = new Set(['low-contrast-real', 'text-clipped', 'overlap', 'small-text', 'font-fallback']);

/** Checks one page as it is now: gathers what the chosen checks need, judges it, and names and crops what they found. */
export async function checkView(view: PageView, options: CheckOptions, call: Call): Promise<CheckResult> {
  const { selector, contrastLevel = 'AA', siteFiles = new Map() } = options;
  const { checks: chosen, axeRules } = await selectChecks(options.checks, { scoped: selector !== undefined });
  const { checks, skipped: leftOut } = options.checks?.length
    ? { checks: chosen, skipped: [] }
    : checksThatApply(chosen, view);
  const deadline = call.deadline - RESERVE_MS;
  const capture = await PageCapture.open(view, {
    selector,
    axeRules,
    siteFiles,
    borrowed: call.services.logins.loanOf({ context: view.page.context() }) !== undefined,
    conceal: (text) => call.services.logins.conceal(text),
    deadline,
    signal: call.signal,
  });
  try {
    const gathered = await capture.gather(new Set(checks.flatMap(({ needs }) => needs)), (part) => {
      if (SLOW_PARTS[part]) call.progress(SLOW_PARTS[part]);
    });
    const { verdicts, skipped } = judgeCapture(checks, gathered, contrastLevel);
    skipped.push(...leftOut);
    const isPassing = passingFaults(view);
    const ranked = rankFindings(
      verdicts.filter(({ id }) => !isPassing(id)).map((verdict) => ({ ...verdict, check: verdict.id })),
    );
    const worst = ranked.slice(0, MAX_FINDINGS);
    if (worst.length < ranked.length)
      skipped.push({
        check: 'all',
        reason: `Only the worst ${MAX_FINDINGS} of ${ranked.length} findings are listed.`,
      });
    if (capture.framesLeftOut > 0)
      skipped.push({
        check: 'all',
        reason: `The content of ${plural(capture.framesLeftOut, 'frame')} was not there to check.`,
      });
    const sheets = view.lacks.filter(({ what }) => what === 'stylesheet').length;
    if (sheets > 0)
      skipped.push({
        check: 'visual',
        reason: `The recording lacks ${plural(sheets, 'stylesheet')}, so the page may have looked different.`,
      });

    const findings = await toFindings(capture, worst);
    const identities = new Map(findings.map((finding, at) => [finding, worst[at]?.like ?? '']));
    const crops = new Map<Finding, Buffer>();
    for (const [at, finding] of findings.entries()) {
      const { element, like } = worst[at] as Verdict;
      if (crops.size >= (options.crops ?? MAX_CROPS) || finding.severity === 'info') break;
      if (!element || /^(html|body)$/.test(finding.selector ?? '') || options.known?.has(like)) continue;
      const crop = await cropElement(capture, element, ABOUT_TEXT.has(finding.check)).catch(() => undefined);
      if (crop) crops.set(finding, crop);
    }
    return {
      findings,
      counts: countFindings(findings),
      skipped,
      stabilized: capture.stabilized,
      crops,
      identities,
    };
  } finally {
    await capture.close();
  }
}

async function toFindings(capture: PageCapture, verdicts: Verdict[]): Promise<Finding[]> {
  const { page, recording, ts } = capture.view;
  const isDevLoad = (verdict: Verdict): boolean => timesTheLoad(verdict) && isFromDevServer(recording, ts);
  const viewport = formatViewport(page.viewportSize() ?? DEFAULT_VIEWPORT);
  const elements = verdicts.flatMap(({ element, others, related = {} }) => [
    ...(element ? [element] : []),
    ...others,
    ...Object.values(related),
  ]);
  const nameOf = await nameElements(capture, elements);
  return verdicts.map((verdict) => {
    const named = verdict.element && nameOf(verdict.element);
    const text = named?.isPrivate ? undefined : (verdict.text ?? named?.name);
    const related = Object.entries(verdict.related ?? {}).map(([role, element]) => [
      role,
      nameOf(element)?.selector,
    ]);
    const others = verdict.others.flatMap((element) => nameOf(element)?.selector ?? []);
    return {
      check: verdict.id,
      category: verdict.category,
      severity: verdict.severity,
      message: verdict.message,
      selector: named?.selector,
      ref: named?.ref,
      text: text ? clip(redactText(collapseSpace(text)), TEXT_CHARS) : undefined,
      box: named?.box,
      viewport,
      ts: verdict.ts ?? ts,
      count: verdict.count > 1 ? verdict.count : undefined,
      others: others.length > 0 ? others : undefined,
      evidence: { ...verdict.evidence, ...Object.fromEntries(related) },
      fix: isDevLoad(verdict)
        ? `This is a dev server, so check a production build first. ${verdict.fix}`
        : verdict.fix,
      source: verdict.source,
    };
  });
}
