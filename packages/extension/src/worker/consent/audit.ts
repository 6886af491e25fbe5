import type { AuditRecord } from '@peek/protocol/audit';
import { problemOf } from '@peek/protocol/host-messages';
import { askHost } from '../ask-host';
import type { HostLink } from '../host-link';
import { Signal } from '../signal';
import type { TypedMemory } from '../typed/typed-memory';

/** What is known of an entry before the decision. */
export type Draft = Omit<AuditRecord, 'decision' | 'basis' | 'outcome'>;

/** Writes to the audit log, through the host. */
export class Audit {
  readonly logged = new Signal<{ tabId: number | undefined; record: AuditRecord }>();

  constructor(
    private readonly host: HostLink,
    private readonly typed: TypedMemory,
  ) {}

  /** Resolves once the entry is on disk. */
  async write(tabId: number | undefined, told: AuditRecord): Promise<AuditRecord> {
    // The element's name comes from the page, which may repeat what was typed.
    const target =
      told.target && this.typed.at({ tabId: tabId ?? -1, origin: told.origin }).text(told.target);
    const record = { ...told, target };
    await askHost(this.host, { type: 'audit', record });
    this.logged.emit({ tabId, record });
    return record;
  }

  /**
   * Runs `decide`, which may fill in the draft, and logs what came of it. Nothing counts as allowed
   * unless that is logged.
   */
  async decision<Decided extends { basis: string }>(
    tabId: number | undefined,
    draft: Draft,
    decide: () => Promise<Decided>,
  ): Promise<Decided & { record: AuditRecord }> {
    const decided = await decide().catch(async (error: unknown) => {
      await this.write(tabId, { ...draft, decision: 'denied', basis: codeOf(error), outcome: 'not run' });
      throw error;
    });
    const outcome = draft.event === 'action' ? 'started' : 'granted';
    const record = await this.write(tabId, { ...draft, decision: 'allowed', basis: decided.basis, outcome });
    return { ...decided, record };
  }
}

export function codeOf(error: unknown): string {
  return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : problemOf(error).code;
}
