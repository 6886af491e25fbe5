import type { EntryOf, Target } from '@peek/protocol/entries';
import { clip } from '@peek/protocol/text';
import { describeTarget } from '../../describe-target';
import type { Context } from '../context';
import { cancel, later, now } from '../natives';

export type Action = Omit<EntryOf<'action'>, 'kind' | 'ts' | 'load' | 'agent'> & { ts?: number };

const MAX_VALUE_CHARS = 100_000;

/** Keeps actions in order. One that takes time, such as an edit or a scroll, is held until something else happens. */
export class ActionLog {
  lastAt = 0;
  private held: { type: Action['type']; element: Element; finish(): Action } | undefined;
  private timer: number | undefined;

  constructor(private readonly context: Context) {
    context.onFlush(() => this.settle());
  }

  describe(element: Element): Target {
    this.context.tell('needDom');
    const target = describeTarget(element);
    return { ...target, name: target.name && this.context.secrets.conceal(target.name) };
  }

  add(action: Action): void {
    this.settle();
    const { outbox, agent } = this.context;
    outbox.add({
      kind: 'action',
      ...action,
      value: action.value && clip(action.value, MAX_VALUE_CHARS),
      agent,
    });
    // The action may close the tab.
    outbox.send();
    this.lastAt = now();
  }

  holds(type: Action['type'], element?: Element): boolean {
    return this.held?.type === type && (!element || this.held.element === element);
  }

  /** Begins an action, or keeps the same one going. `begin` returns how to finish it. */
  hold(type: Action['type'], element: Element, idleMs: number, begin: () => () => Action): void {
    if (!this.holds(type, element)) {
      this.settle();
      this.held = { type, element, finish: begin() };
    }
    cancel(this.timer);
    this.timer = later(() => this.settle(), idleMs);
  }

  settle(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.add(held.finish());
  }
}
