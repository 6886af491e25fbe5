import { SEVERITIES, type Severity } from '@peek/protocol/finding';
import type { ReportFinding } from '@peek/protocol/report';

export type FailOn = Severity | 'none';

/** Whether a finding fails the build. */
export function fails({ severity, accepted }: ReportFinding, failOn: FailOn): boolean {
  return !accepted && failOn !== 'none' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
}
