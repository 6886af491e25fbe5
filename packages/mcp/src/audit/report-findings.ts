import { createHash } from 'node:crypto';
import { faultKey } from '@peek/checks/site/fault-key';
import { SITE_CHECKS } from '@peek/checks/site/site-checks';
import type { ReportFinding, ReportPage } from '@peek/protocol/report';
import type { CheckResult } from '../check-result';

/** A page's findings as a report keeps them. `keep` stores a picture, and gives its name. */
export function reportFindings(
  { findings, identities, crops }: CheckResult,
  keep: (png: Buffer) => string,
): ReportFinding[] {
  return findings.map((finding) => {
    const crop = crops.get(finding);
    return {
      ...finding,
      fingerprint: digest(faultKey(identities.get(finding) ?? '')),
      crop: crop && keep(crop),
    };
  });
}

/** Copies of the pages, each with its share of what the site's checks find. */
export function withSiteFindings(
  pages: ReportPage[],
  checks: string[],
  seen: { viewport: string; ts: number },
) {
  const copies = pages.map((page) => ({ ...page, findings: [...page.findings] }));
  for (const { id, category, fix, source, judge } of SITE_CHECKS.filter(({ id }) => checks.includes(id)))
    for (const { page, like, ...fault } of judge(copies))
      page.findings.push({
        check: id,
        category,
        ...fault,
        ...seen,
        fix,
        source,
        fingerprint: digest(`${id} ${like}`),
      });
  return copies;
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
