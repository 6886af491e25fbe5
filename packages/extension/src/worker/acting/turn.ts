import type { Action } from '@peek/protocol/action';
import type { Petition } from '../consent/consent';
import type { Approvals } from '../consent/tokens';
import { TabDebugger } from './tab-debugger';
import { TabWatch } from './tab-watch';

/** One agent's batch of actions in one tab. */
export class Turn {
  readonly ended = new AbortController();
  readonly signal: AbortSignal;
  readonly petition: Petition;
  readonly tab: TabDebugger;
  readonly watch: TabWatch;
  /** What a `confirmToken` vouches for. */
  approvals: Approvals = [];
  /** Each action is performed once, and in order. */
  nextIndex = 0;
  /** What happens from this time on counts as the present action's effect. */
  from = Date.now();
  /** The present action has pressed a button or a key. */
  pressed = false;

  constructor(
    readonly id: string,
    petition: Petition,
    readonly actions: Action[],
    onCancel: () => void,
  ) {
    this.signal = AbortSignal.any([petition.signal, this.ended.signal]);
    this.petition = { ...petition, signal: this.signal };
    this.tab = new TabDebugger(petition.place.tabId, onCancel);
    this.watch = new TabWatch(petition.place, this.signal);
  }

  /** Begins the next action. */
  begin(): void {
    this.from = Date.now();
    this.pressed = false;
    this.tab.sideEffects = {};
  }
}
