import type { Report, ReportHead } from '@peek/protocol/report';
import type { ReportStore } from '../audit/report-store';

const MAX_REPORTS = 50;
const MAX_BYTES = 200 * 2 ** 20;

interface Held {
  files: Map<string, Buffer>;
  expiry: NodeJS.Timeout;
}

/** Reports that only the holder of an id can read, dropped once unused for as long as a session may be. */
export class MemoryReports implements ReportStore {
  /** In the order of their last use. */
  private readonly held = new Map<string, Held>();
  private bytes = 0;

  constructor(private readonly idleSeconds: number) {}

  /** They are other clients' too. */
  list(): ReportHead[] {
    return [];
  }

  read(id: string): Report | undefined {
    const json = this.readFile(id, 'report.json');
    return json && JSON.parse(json.toString());
  }

  save(report: Report): void {
    this.saveFile(report.id, 'report.json', JSON.stringify(report));
  }

  remove(id: string): void {
    const held = this.held.get(id);
    clearTimeout(held?.expiry);
    for (const { length } of held?.files.values() ?? []) this.bytes -= length;
    this.held.delete(id);
  }

  saveFile(id: string, name: string, content: Buffer | string): string {
    if (!this.held.has(id)) {
      const expiry = setTimeout(() => this.remove(id), this.idleSeconds * 1_000).unref();
      this.held.set(id, { files: new Map(), expiry });
    }
    const files = this.use(id);
    const bytes = Buffer.from(content);
    this.bytes += bytes.length - (files?.get(name)?.length ?? 0);
    files?.set(name, bytes);
    for (const old of this.held.keys())
      if (old !== id && (this.bytes > MAX_BYTES || this.held.size > MAX_REPORTS)) this.remove(old);
    return name;
  }

  readFile(id: string, name: string): Buffer | undefined {
    return this.use(id)?.get(name);
  }

  private use(id: string): Held['files'] | undefined {
    const held = this.held.get(id);
    if (!held) return undefined;
    held.expiry.refresh();
    this.held.delete(id);
    this.held.set(id, held);
    return held.files;
  }
}
