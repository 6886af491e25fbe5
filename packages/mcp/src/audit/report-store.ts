import type { Report, ReportHead } from '@peek/protocol/report';

/** Where a server keeps its reports. */
export interface ReportStore {
  /** Newest first. */
  list(): ReportHead[];
  read(id: string): Report | undefined;
  save(report: Report): void;
  remove(id: string): void;
  /** A picture or an export that belongs to a report. Gives where it now is. */
  saveFile(id: string, name: string, content: Buffer | string): string;
  readFile(id: string, name: string): Buffer | undefined;
}
