import type { EntryOf, Target } from '@peek/protocol/entries';
import { clip } from '@peek/protocol/text';
import { describeTarget } from '../../describe-target';
import type { Context } from '../context';
import { cancel, later, now } from '../natives';

export type Action = Omit<EntryOf<'action'>, 'kind' | 'ts' | 'load' | 'agent'> & { ts?: number };

const MAX_VALUE_CHARS = 100_000;
const AFTER_ERROR_MS = 500;

/** Keeps actions in order. One that takes time, such as an edit or a scroll, is held until something else happens. */
export class ActionLog {
  lastAt = 0;
  /** The browser's own drag and drop is carrying something of this page. */
  dragging = false;
  private held: { type: Action['type']; element: Element; finish(): Action | Action[] } | undefined;
  private errorAt = 0;
  private timer: number | undefined;

  constructor(private readonly context: Context) {
    context.onFlush(() => this.settle());
    // Whoever meets a crash may well close the browser next.
    context.when('error', () => {
      this.errorAt = now();
      if (this.holds('fill')) this.settleAfter(AFTER_ERROR_MS);
    });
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
  hold(type: Action['type'], element: Element, idleMs: number, begin: () => () => Action | Action[]): void {
    if (!this.holds(type, element)) {
      this.settle();
      this.held = { type, element, finish: begin() };
    }
    this.settleAfter(now() - this.errorAt < AFTER_ERROR_MS ? Math.min(idleMs, AFTER_ERROR_MS) : idleMs);
  }

  private settleAfter(ms: number): void {
    cancel(this.timer);
    this.timer = later(() => this.settle(), ms);
  }

  settle(): void {
    const { held } = this;
    this.held = undefined;
    for (const action of [held?.finish() ?? []].flat()) this.add(action);
  }
}
