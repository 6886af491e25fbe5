import { confinement } from '@peek/headless/confinement';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import type { Call } from '../call';
import { outputFile } from '../output-file';
import type { Services } from '../services';
import type { Reply } from '../tool';
import { findReport, unlessAbandoned } from './find-report';
import { readLog } from './read-log';
import { newReportId } from './report-id';
import { pageReply, reportReply } from './report-reply';
import { reportSummary } from './report-summary';

interface ReportArgs {
  reportId?: string;
  page?: string;
  /** True, or a session's id. */
  log?: boolean | string;
  sessionId?: string;
  format?: 'json' | 'html' | 'pdf';
  path?: string;
  overwrite?: boolean;
}

/** What is asked for, as a reply and as a document. */
interface Subject {
  id: string;
  reply: Reply;
  /** What the reply to a written file says of it. */
  about: Reply;
  html(expanded: boolean): Promise<string>;
}

export async function answerReport(args: ReportArgs, { services }: Call): Promise<Reply> {
  const { reportId, page, path } = args;
  const format = args.format ?? /\.(html|pdf)$/i.exec(path ?? '')?.[1]?.toLowerCase() ?? 'json';
  const named = typeof args.log === 'string' && !/^(true|false)$/.test(args.log) ? args.log : undefined;
  const sessionId = named ?? args.sessionId;
  const wantsLog = sessionId !== undefined || String(args.log) === 'true';
  if (wantsLog && (reportId ?? page) !== undefined) throw conflict('log and sessionId', 'reportId or page');
  if (page !== undefined && format !== 'json') throw conflict('page', `format ${format}`);
  const file = outputFile(args, `.${format}`);
  if (!wantsLog && (reportId ?? page ?? path) === undefined && format === 'json') return listReply(services);

  const subject = wantsLog
    ? logSubject(services, sessionId)
    : reportSubject(services, reportId ?? 'latest', page);
  if (format === 'json' && !file) return subject.reply;
  const content = await render(subject, format);
  if (confinement()) return inlineReply(subject, format, content);
  file?.write(content);
  return {
    ...subject.about,
    summary: `Wrote the ${format.toUpperCase()} file, which shows page content. ${subject.about.summary}`,
    format,
    path: file?.path ?? services.reports.saveFile(subject.id, `report.${format}`, content),
    bytes: Buffer.byteLength(content),
  };
}

function inlineReply({ about }: Subject, format: string, content: Buffer | string): Reply {
  const isText = typeof content === 'string';
  return {
    ...about,
    summary: `content is the ${format.toUpperCase()} file${isText ? '' : ' in base64'}; raise maxChars to get it whole. ${about.summary}`,
    format,
    bytes: Buffer.byteLength(content),
    content: isText ? content : content.toString('base64'),
  };
}

async function render({ reply, html }: Subject, format: string): Promise<Buffer | string> {
  if (format === 'json') return JSON.stringify(reply, null, 2);
  if (format === 'html') return html(false);
  const { printPdf } = await import('@peek/headless/pictures/print-pdf');
  return printPdf(await html(true));
}

function reportSubject(services: Services, reportId: string, page: string | undefined): Subject {
  const report = findReport(services, reportId);
  const { id, status } = report;
  return {
    id,
    reply: page === undefined ? reportReply(report, { brief: false }) : pageReply(report, page),
    about: { summary: reportSummary(report), reportId: id, status },
    async html(expanded) {
      const { reportHtml } = await import('./html/report-html');
      return reportHtml(report, (name) => services.reports.readFile(id, name), { expanded });
    },
  };
}

function logSubject(services: Services, sessionId: string | undefined): Subject {
  const log = readLog(services, sessionId);
  const { summary, calls } = log;
  return {
    id: newReportId(),
    reply: { summary, calls: calls.map(({ pictures: _pictures, ...call }) => call) },
    about: { summary },
    html: async () => (await import('./html/log-html')).logHtml(log, await log.screenshots()),
  };
}

function listReply({ reports }: Services): Reply {
  const heads = reports.list().map(unlessAbandoned);
  return {
    summary:
      heads.length > 0
        ? `${plural(heads.length, 'report')}, newest first.`
        : 'No reports yet: audit_site makes one.',
    reports: heads.map(({ id, url, startedAt, status, pageCount, counts, discoverOnly }) => ({
      ...{ reportId: id, url, ts: startedAt },
      ...{ status, pageCount, counts, discoverOnly },
    })),
  };
}

function conflict(one: string, other: string): PeekError {
  return new PeekError('invalid_argument', `${one} cannot go with ${other}.`, 'Leave one of them out.');
}
