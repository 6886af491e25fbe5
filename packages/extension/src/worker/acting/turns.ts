import { auditDraft } from '@peek/protocol/audit-draft';
import type { PeekError } from '@peek/protocol/errors';
import type { CallParams } from '@peek/protocol/extension-calls';
import { Signal } from '../signal';
import type { Place } from '../tab-session';
import type { Worker } from '../worker';
import { placeOf } from './place-of';
import { Turn } from './turn';

/** The batches that run or wait. A tab has one pointer, so its batches go one after the other. */
export class Turns {
  readonly changed = new Signal();
  private readonly queue = new Set<Turn>();

  constructor(private readonly worker: Worker) {}

  /** Keeps a batch's place until its caller hangs up or it is ended, and then throws why. */
  async take(
    { turn: id, actions, confirmToken, ...asker }: CallParams<'take-turn'>,
    signal: AbortSignal,
  ): Promise<never> {
    const { consent, panels, agentSpans } = this.worker;
    const place = await placeOf(this.worker, 'action', asker, actions);
    const turn = new Turn(id, { ...asker, place, signal }, actions, () => panels.stop());
    try {
      if (confirmToken !== undefined) turn.approvals = consent.tokens.redeem(confirmToken, asker, actions);
    } catch (error) {
      await consent.audit.decision(place.tabId, auditDraft('action', asker, place.origin, actions), () =>
        Promise.reject(error),
      );
    }
    this.queue.add(turn);
    await this.until(() => false, turn.signal);
    if (this.holds(turn)) agentSpans.end(place.tabId);
    turn.watch.stop();
    await turn.tab.detach();
    this.queue.delete(turn);
    this.changed.emit();
    throw turn.signal.reason;
  }

  /** A turn, once it holds its tab. */
  async held(id: string, signal: AbortSignal): Promise<Turn> {
    const find = () => this.queue.values().find((turn) => turn.id === id && this.holds(turn));
    await this.until(() => find() !== undefined, signal);
    const turn = find();
    if (!turn) throw signal.reason;
    return turn;
  }

  end(which: (place: Place) => boolean, why: PeekError): void {
    for (const turn of this.queue) if (which(turn.petition.place)) turn.ended.abort(why);
  }

  acting(): { client: string; origin: string }[] {
    return [...this.queue]
      .filter((turn) => this.holds(turn))
      .map(({ petition }) => ({ client: petition.client, origin: petition.place.origin }));
  }

  private holds(turn: Turn): boolean {
    return (
      this.queue.values().find(({ petition }) => petition.place.tabId === turn.petition.place.tabId) === turn
    );
  }

  private async until(condition: () => boolean, signal: AbortSignal): Promise<void> {
    if (condition()) return;
    signal.addEventListener('abort', () => this.changed.emit());
    this.changed.emit();
    await this.changed.until(() => signal.aborted || condition());
  }
}
