import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { PeekError } from '@peek/protocol/errors';
import { REPORT_VERSION, type Report, type ReportHead } from '@peek/protocol/report';
import { homePath } from '@peek/store/paths';
import { writePrivate } from '@peek/store/write-private';
import type { ReportStore } from './report-store';

const MAX_FOLDERS = 50;
/** Names begin with their time, and so sort by it. */
const NAME = /^\d{8}-\d{6}-[\w-]+$/;

/** A folder for each report under `PEEK_HOME/reports`. The list reads only each one's small head. */
export class DiskReports implements ReportStore {
  list(): ReportHead[] {
    return folders()
      .flatMap((id) => this.readJson<ReportHead>(id, 'head.json') ?? [])
      .filter(({ version }) => version === REPORT_VERSION)
      .sort((a, b) => b.startedAt - a.startedAt);
  }

  read(id: string): Report | undefined {
    if (!NAME.test(id) || !existsSync(pathOf(id, 'report.json'))) return undefined;
    const report = this.readJson<Report>(id, 'report.json');
    if (report?.version === REPORT_VERSION) return report;
    throw new PeekError(
      'unreadable_report',
      `The report ${id} ${report?.version ? `is of format ${report.version}, and this peek reads ${REPORT_VERSION}` : 'is damaged'}.`,
      `${report?.version ? 'Update peek, or audit' : 'Audit'} the site again.`,
    );
  }

  save(report: Report): void {
    const { checks, pages, queued, leftOut, leftOutCounts, changes, ...head } = report;
    this.saveFile(report.id, 'report.json', JSON.stringify(report));
    this.saveFile(report.id, 'head.json', JSON.stringify(head));
  }

  remove(id: string): void {
    rmSync(pathOf(id), { recursive: true, force: true });
  }

  saveFile(id: string, name: string, content: Buffer | string): string {
    if (!existsSync(pathOf(id))) for (const old of folders().slice(MAX_FOLDERS - 1)) this.remove(old);
    writePrivate(pathOf(id, name), content);
    return pathOf(id, name);
  }

  readFile(id: string, name: string): Buffer | undefined {
    return existsSync(pathOf(id, name)) ? readFileSync(pathOf(id, name)) : undefined;
  }

  private readJson<T>(id: string, name: string): T | undefined {
    try {
      return JSON.parse(readFileSync(pathOf(id, name), 'utf8')) ?? undefined;
    } catch {
      return undefined;
    }
  }
}

function pathOf(id: string, name = ''): string {
  return homePath('reports', basename(id), basename(name));
}

function folders(): string[] {
  const names = existsSync(homePath('reports')) ? readdirSync(homePath('reports')) : [];
  return names
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();
}
