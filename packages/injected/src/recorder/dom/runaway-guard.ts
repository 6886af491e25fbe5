import { later } from '../natives';

/** In changed elements and attributes. */
const BURST = 25_000;
const PER_TICK = 1_000;
const TICK_MS = 100;

/**
 * Tells a page that changes faster than it can be recorded from one that is only busy. The allowance
 * grows by a timer and not by the clock, so a page that hogs the main thread earns little, on any machine.
 */
export class RunawayGuard {
  private allowance = BURST;

  constructor(private readonly whileCalm: () => void) {}

  /** One large render after a quiet spell always passes. Refused changes count too, so a flood keeps the guard shut. */
  admits(records: MutationRecord[]): boolean {
    const weight = weigh(records);
    const admitted = this.allowance >= Math.min(weight, BURST / 2);
    if (this.allowance === BURST) later(this.tick, TICK_MS);
    // What a page does just after one large render, such as moving the focus, is no flood.
    this.allowance = Math.max(admitted && weight > PER_TICK ? PER_TICK : 0, this.allowance - weight);
    return admitted;
  }

  private readonly tick = (): void => {
    this.allowance = Math.min(BURST, this.allowance + PER_TICK);
    if (this.allowance < BURST) later(this.tick, TICK_MS);
    if (this.allowance >= BURST / 2) this.whileCalm();
  };
}

function weigh(records: MutationRecord[]): number {
  let weight = 0;
  for (const record of records) {
    weight++;
    if (record.type !== 'childList') continue;
    const added = record.addedNodes as NodeListOf<Element>;
    weight += added.length + record.removedNodes.length;
    if (weight >= BURST) break;
    for (const node of added) if (node.firstElementChild) weight += node.querySelectorAll('*').length;
  }
  return weight;
}
