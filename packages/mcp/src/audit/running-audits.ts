import { within } from '@peek/headless/within';
import { PeekError } from '@peek/protocol/errors';
import type { Report } from '@peek/protocol/report';
import type { Call } from '../call';
import type { Audit } from './audit';

const MAX_RUNNING = 3;

/** The crawls of one server. */
export class RunningAudits {
  private readonly running = new Map<string, { audit: Audit; gone: Promise<unknown> }>();
  /** Why one left no report, for a caller that had stopped waiting by then. */
  private readonly failures = new Map<string, unknown>();

  /** Whether the ids of running crawls may be told to whoever asks for one too many. */
  constructor(private readonly tellsIds = true) {}

  add(begin: () => Audit): Audit {
    if (this.running.size >= MAX_RUNNING)
      throw new PeekError(
        'too_many_audits',
        `${MAX_RUNNING} crawls are running already.`,
        'Wait for one: audit_site with its reportId.',
        this.tellsIds ? { reportIds: [...this.running.keys()] } : {},
      );
    const audit = begin();
    const gone = audit.ended
      .catch((error: unknown) => {
        this.failures.set(audit.id, error);
        for (const old of [...this.failures.keys()].slice(0, -MAX_RUNNING)) this.failures.delete(old);
      })
      .finally(() => this.running.delete(audit.id));
    this.running.set(audit.id, { audit, gone });
    return audit;
  }

  /** The report so far, if that crawl is running here. Throws why it failed, if it has. */
  progress(id: string): Report | undefined {
    if (this.failures.has(id)) throw this.failures.get(id);
    return this.running.get(id)?.audit.report();
  }

  /** Waits for a crawl, for `ms` at most. Cancelling the call stops the crawl. */
  async wait(id: string, ms: number, call: Call): Promise<void> {
    const running = this.running.get(id);
    if (!running) return;
    const { audit, gone } = running;
    const tell = (done: number, total: number): void => call.progress('Auditing pages', done, total);
    const cancel = (): void => audit.stop('The call was cancelled.');
    audit.listeners.add(tell);
    call.signal.addEventListener('abort', cancel);
    if (call.signal.aborted) cancel();
    await within(ms, gone);
    audit.listeners.delete(tell);
    call.signal.removeEventListener('abort', cancel);
  }

  async allEnded(): Promise<void> {
    await Promise.all([...this.running.values()].map(({ gone }) => gone));
  }

  /** Each keeps what it has, as a stopped report. */
  async stopAll(): Promise<void> {
    for (const { audit } of this.running.values()) audit.stop('peek was shut down.');
    await within(3_000, this.allEnded());
  }
}
