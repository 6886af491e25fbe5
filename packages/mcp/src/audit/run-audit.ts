import type { Report } from '@peek/protocol/report';
import type { Call } from '../call';
import { Audit } from './audit';
import { type AuditArgs, planAudit } from './audit-plan';
import { findReport } from './find-report';

/** Begins a crawl, or joins a running one by its id, and gives its report as it is after `waitMs` at most. */
export async function runAudit(what: AuditArgs | string, waitMs: number, call: Call): Promise<Report> {
  const { services } = call;
  const begin = async (args: AuditArgs) => {
    const plan = await planAudit(args, call);
    return services.audits.add(() => new Audit(plan, services));
  };
  const { id } = typeof what === 'string' ? findReport(services, what) : await begin(what);
  await services.audits.wait(id, waitMs, call);
  return findReport(services, id);
}
