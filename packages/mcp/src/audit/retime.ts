import type { Inspection } from './inspect-page';

/** The checks whose figures rise when other pages share the processor and the server. */
const TIMED = ['ttfb', 'fcp', 'lcp', 'blocking-time', 'dom-content-loaded', 'load-time'];

/** Has a page that seemed slow beside others measured again, and puts what that finds in the place of the first. */
export async function retime(
  inspection: Inspection,
  measureAlone: (checks: string[]) => Promise<Inspection | undefined>,
): Promise<void> {
  const suspect = TIMED.filter((id) => inspection.findings.some(({ check }) => check === id));
  const again = suspect.length > 0 ? await measureAlone(suspect) : undefined;
  if (!again) return;
  const measured = suspect.filter(
    (id) => !again.skipped.some(({ check }) => check === id || check === 'all'),
  );
  inspection.findings = inspection.findings.flatMap((finding, at, all) => {
    if (!measured.includes(finding.check)) return finding;
    const isFirst = all.findIndex(({ check }) => check === finding.check) === at;
    return isFirst ? again.findings.filter(({ check }) => check === finding.check) : [];
  });
}
