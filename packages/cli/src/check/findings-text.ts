import type { Finding, Skipped } from '@peek/protocol/finding';
import { groupBy } from '@peek/protocol/group-by';
import { style } from '../output';

const COLOURS = { error: 'red', warning: 'yellow', info: 'blue' } as const;

/** `pages` is given for a crawl. */
type Placed = Finding & { pages?: string[] };

const PAGES_SHOWN = 3;

/** Findings for a person: grouped by severity and check, with each fix said once, and the summary last. */
export function findingsText(findings: Placed[], skipped: Skipped[], summary: string): string {
  const groups = groupBy(findings, ({ severity, check, fix }) => `${severity} ${check} ${fix}`);
  const manyViewports =
    new Set(findings.flatMap(({ viewport, viewports }) => viewports ?? viewport)).size > 1;
  const manyMoments = new Set(findings.filter(({ ref }) => ref).map(({ ts }) => ts)).size > 1;
  const sections = [...groups.values()].map((group) => {
    const [{ severity, check, fix, source }] = group as [Finding];
    return [
      `${style(COLOURS[severity], severity)} ${style('bold', check)} ${style('dim', `(${source})`)}`,
      ...group.flatMap((finding) => linesOf(finding, manyViewports, manyMoments)),
      style('dim', `  Fix: ${fix}`),
    ].join('\n');
  });
  return [...sections, skippedText(skipped), style('bold', summary)].filter(Boolean).join('\n\n');
}

function linesOf(finding: Placed, manyViewports: boolean, manyMoments: boolean): string[] {
  const { message, selector, text, count, viewport, viewports = [viewport], ts, evidence, pages } = finding;
  const where = [
    selector && style('cyan', selector),
    text && JSON.stringify(text),
    evidence.foreground && `${evidence.foreground} on ${evidence.background}`,
    evidence.coveredBy && `under ${evidence.coveredBy}`,
    count && `${count} times`,
    pages && `on ${someOf(pages)}`,
    Array.isArray(evidence.linkedFrom) &&
      evidence.linkedFrom.length > 0 &&
      `linked from ${someOf(evidence.linkedFrom)}`,
    manyViewports && `at ${viewports.join(', ')}`,
    manyMoments && `--ts ${ts}`,
  ].filter(Boolean);
  return [`  ${message}`, ...(where.length > 0 ? [`    ${where.join('  ')}`] : [])];
}

function someOf(names: string[]): string {
  const more = names.length - PAGES_SHOWN;
  return names.slice(0, PAGES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function skippedText(skipped: Skipped[]): string {
  return [...groupBy(skipped, ({ reason }) => reason)]
    .map(([reason, skips]) =>
      style('dim', `skipped ${skips.map(({ check }) => check).join(', ')}: ${reason}`),
    )
    .join('\n');
}
