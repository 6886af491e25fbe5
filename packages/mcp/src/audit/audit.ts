import { setMaxListeners } from 'node:events';
import { crawlConcurrency } from '@peek/headless/crawl/concurrency';
import { Crawl } from '@peek/headless/crawl/crawl';
import type { Target } from '@peek/headless/crawl/frontier';
import { SiteVisitor, type VisitedPage } from '@peek/headless/crawl/site-visitor';
import type { HeadlessSession } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import { groupBy } from '@peek/protocol/group-by';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import {
  LEFT_OUT_REASONS,
  type LeftOut,
  REPORT_VERSION,
  type Report,
  type ReportPage,
} from '@peek/protocol/report';
import { formatViewport } from '@peek/protocol/viewport';
import { Call } from '../call';
import { countFindings } from '../check-result';
import { asPeekError } from '../run-tool';
import type { Services } from '../services';
import type { AuditPlan } from './audit-plan';
import { compareReports } from './compare-reports';
import { groupFindings } from './group-findings';
import { type Inspection, inspectPage } from './inspect-page';
import { withSiteFindings } from './report-findings';
import { newReportId } from './report-id';
import { retime } from './retime';

const CHECK_LIMIT_MS = 80_000;
const MAX_SCREENSHOTS = 200;
const MAX_LEFT_OUT = 500;

const SAVE_EVERY_MS = 10_000;

/** One crawl with its checks. It runs apart from the call that began it, and ends as a stored report. */
export class Audit {
  readonly id = newReportId();
  /** Rejects only if there is no report: the first page did not open, or nothing can be stored. */
  readonly ended: Promise<void>;
  readonly listeners = new Set<(done: number, total: number) => void>();
  private readonly startedAt = Date.now();
  private readonly stopper = new AbortController();
  private readonly pages: { page: VisitedPage<Inspection>; target: Target }[] = [];
  private readonly siteFiles = new Map();
  private readonly cropped = new Set<string>();
  private crawl: Crawl<VisitedPage<Inspection>> | undefined;
  private leftAtStart: LeftOut[] = [];
  private pictures = 0;
  private ending: Pick<Report, 'status' | 'endedAt' | 'stop'> | undefined;

  constructor(
    private readonly plan: AuditPlan,
    private readonly services: Services,
  ) {
    setMaxListeners(0, this.stopper.signal);
    this.ended = this.run();
  }

  stop(message: string): void {
    this.stopper.abort(new PeekError('cancelled', message, 'Audit the site again for the rest.'));
  }

  /** The report so far. */
  report(): Report {
    const { plan, startedAt, ending } = this;
    const seen = { viewport: formatViewport(plan.viewports[0]), ts: startedAt };
    const pages = withSiteFindings(this.pages.map(reportPage), plan.checkIds, seen);
    const unvisited = ending && (ending.stop ? 'stopped' : 'maxPages');
    const leftOut = groupBy(
      [...this.leftAtStart, ...(this.crawl?.leftOut(unvisited) ?? [])],
      ({ reason }) => reason,
    );
    return this.services.logins.conceal({
      version: REPORT_VERSION,
      id: this.id,
      url: redactUrl(plan.url),
      scope: plan.scope,
      discoverOnly: plan.discoverOnly || undefined,
      startedAt,
      savedAt: Date.now(),
      status: 'running',
      ...ending,
      pageCount: pages.length,
      counts: countFindings(groupFindings(pages)),
      checks: plan.checkIds,
      pages,
      queued: ending ? 0 : (this.crawl?.queued ?? 1),
      leftOut: (Object.keys(LEFT_OUT_REASONS) as LeftOut['reason'][])
        .flatMap((reason) => leftOut.get(reason)?.slice(0, MAX_LEFT_OUT) ?? [])
        .map(({ url, reason, detail }) => ({
          url: redactUrl(url),
          reason,
          detail: detail && redactUrl(detail),
        })),
      leftOutCounts: Object.fromEntries([...leftOut].map(([reason, { length }]) => [reason, length])),
    });
  }

  private async run(): Promise<void> {
    const { reports } = this.services;
    const save = async () => reports.save(this.report());
    const saver = setInterval(() => save().catch((error) => this.stopper.abort(error)), SAVE_EVERY_MS);
    try {
      await save();
      await this.walk();
      this.ending = { status: 'done', endedAt: Date.now() };
    } catch (thrown) {
      const error = asPeekError(this.stopper.signal.reason ?? thrown);
      this.stopper.abort(error);
      if (this.pages.length === 0) {
        reports.remove(this.id);
        throw error;
      }
      const { code, message, next } = error;
      this.ending = { status: 'stopped', endedAt: Date.now(), stop: { code, message, next } };
    } finally {
      clearInterval(saver);
    }
    const report = this.report();
    const last = reports
      .list()
      .find((head) => head.scope === report.scope && head.status === 'done' && !head.discoverOnly);
    const previous =
      last && !report.discoverOnly ? await (async () => reports.read(last.id))().catch(() => {}) : undefined;
    reports.save({ ...report, changes: previous ? compareReports(report, previous) : undefined });
  }

  private async walk(): Promise<void> {
    const { plan, siteFiles } = this;
    const concurrency = crawlConcurrency();
    let only: string[] | undefined;
    const visitor = new SiteVisitor<Inspection>({
      ...plan,
      viewport: plan.viewports[0],
      siteFiles,
      signal: this.stopper.signal,
      inspect: plan.checks && ((session) => this.inspect(session, only)),
    });
    const { origin, first, seeds, leftOut } = await visitor.start(plan.url);
    this.leftAtStart = leftOut;
    const crawl: Crawl<VisitedPage<Inspection>> = new Crawl({
      ...plan,
      origin,
      concurrency,
      visit: (url, isCounted) => visitor.visit(url, isCounted),
      onPage: (page, target) => {
        const done = this.pages.push({ page, target });
        for (const listener of this.listeners) listener(done, done + crawl.queued);
      },
    });
    this.crawl = crawl;
    await crawl.run(first, seeds);
    // The first page was opened alone.
    for (const { page } of concurrency > 1 && this.pages.length > 2 ? this.pages.slice(1) : [])
      if (page.inspection)
        await retime(page.inspection, async (checks) => {
          only = checks;
          const visit = await visitor.visit(page.url, () => false);
          return 'page' in visit ? visit.page.inspection : undefined;
        });
  }

  private inspect(session: HeadlessSession, only?: string[]): Promise<Inspection> {
    const { plan, services, siteFiles, id } = this;
    const keep = (picture: Buffer, type: string): string => {
      const name = `${++this.pictures}.${type}`;
      services.reports.saveFile(id, name, picture);
      return name;
    };
    return inspectPage(
      session,
      {
        ...plan,
        checks: only ?? plan.checks,
        siteFiles,
        known: this.cropped,
        keep,
        screenshot: !only && this.pages.length < MAX_SCREENSHOTS,
      },
      new Call(services, { client: 'audit' }, this.stopper.signal, Date.now() + CHECK_LIMIT_MS),
    );
  }
}

function reportPage({ page, target }: { page: VisitedPage<Inspection>; target: Target }): ReportPage {
  const { url, status, title, description, canonical, failure, inspection } = page;
  return {
    url: redactUrl(url),
    depth: target.depth,
    linkedFrom: target.linkedFrom.map(redactUrl),
    status,
    title: title && redactText(title),
    description: description && redactText(description),
    canonical: canonical && redactUrl(canonical),
    failure: failure && redactText(failure),
    findings: [],
    skipped: [],
    ...inspection,
  };
}
