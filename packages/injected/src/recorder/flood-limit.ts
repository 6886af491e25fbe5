import { Budget } from './budget';
import type { Context } from './context';
import { later, now } from './natives';

/** A flood that goes on is reported in stretches of this length. */
const GAP_MS = 5_000;
const CHARS_PER_TOKEN = 2_000;

/** Caps one kind of entry, and records what it drops as a gap. */
export class FloodLimit {
  private readonly budget: Budget;
  private dropped: { from: number; to: number; count: number } | undefined;

  constructor(
    private readonly context: Context,
    private readonly limit: {
      missing: 'console' | 'network';
      what: string;
      burst: number;
      perSecond: number;
    },
  ) {
    this.budget = new Budget(limit.burst, limit.perSecond);
    context.onFlush(() => this.reportGap());
  }

  admits(): boolean {
    if (this.budget.left >= 1) {
      this.budget.spend(1);
      return true;
    }
    if (!this.dropped) later(() => this.reportGap(), GAP_MS);
    this.dropped ??= { from: now(), to: 0, count: 0 };
    this.dropped.to = now();
    this.dropped.count++;
    return false;
  }

  /** Long entries count as several. */
  charge(text: string | undefined): void {
    this.budget.spend(Math.floor((text?.length ?? 0) / CHARS_PER_TOKEN));
  }

  private reportGap(): void {
    if (!this.dropped) return;
    const { from, to, count } = this.dropped;
    const { missing, what } = this.limit;
    this.dropped = undefined;
    this.context.outbox.add({
      kind: 'gap',
      ts: from,
      to,
      missing,
      reason: `${what} came too fast; ${count} left out`,
    });
  }
}
