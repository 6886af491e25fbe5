import { closeBrowser } from '@peek/headless/browser';
import { SessionRegistry } from '@peek/headless/session/registry';
import { type Db, openDb } from '@peek/store/db';
import { openToAgents } from '@peek/store/sessions';
import { DiskReports } from './audit/disk-reports';
import type { ReportStore } from './audit/report-store';
import { RunningAudits } from './audit/running-audits';
import { Cursors } from './cursors';
import { HeldLogins } from './projects/held-logins';

/** What the calls of one server share. Nothing here starts before a call needs it. */
export class Services {
  readonly cursors = new Cursors();
  readonly headless = new SessionRegistry((id) => this.watchRecordings(id));
  /** By session: when this server last acted in a tab, and when the page had settled. */
  readonly lastTabActions = new Map<string, { from: number; to: number }>();
  readonly logins = new HeldLogins();
  readonly reports: ReportStore = new DiskReports();
  readonly audits = new RunningAudits();
  private stored: Db | undefined;

  /** The user's recordings, read-only. Until the first one is made this is an empty stand-in, so look again each time. */
  db(): Db {
    if (!this.stored || this.stored.memory) this.stored = openDb({ readonly: true });
    return this.stored;
  }

  /** Gives a test of whether one recording, or any that agents can read now, has since been deleted or closed to them. */
  watchRecordings(id?: string): () => boolean {
    const before = this.readable(id);
    return () => {
      const now = new Set(this.readable(id));
      return (id !== undefined && now.size === 0) || before.some((n) => !now.has(n));
    };
  }

  async close(): Promise<void> {
    await this.audits.stopAll();
    this.stored?.close();
    await closeBrowser();
  }

  /** None, if the store has not been read yet or cannot be. */
  private readable(id: string | undefined): number[] {
    try {
      return this.stored ? openToAgents(this.stored, id) : [];
    } catch {
      return [];
    }
  }
}
