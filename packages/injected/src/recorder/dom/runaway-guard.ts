import { Budget } from '../budget';

/** In changed elements and attributes. */
const BURST = 25_000;
const PER_SECOND = 10_000;

/** Tells a page that changes faster than it can be recorded from one that is only busy. */
export class RunawayGuard {
  private readonly budget = new Budget(BURST, PER_SECOND);

  /** One large render after a quiet spell always passes. Refused changes count too, so a flood keeps the guard shut. */
  admits(records: MutationRecord[]): boolean {
    const weight = weigh(records);
    const admitted = this.budget.left >= Math.min(weight, BURST / 2);
    this.budget.spend(weight);
    return admitted;
  }

  get calm(): boolean {
    return this.budget.left >= BURST / 2;
  }
}

function weigh(records: MutationRecord[]): number {
  let weight = 0;
  for (const record of records) {
    weight++;
    if (record.type !== 'childList') continue;
    const added = record.addedNodes as NodeListOf<Element>;
    weight += added.length;
    // A tree that is built in place has a record for each element, so its size would count many times over.
    if (weight >= BURST || records.length > BURST / 10) continue;
    for (const node of added) if (node.firstElementChild) weight += node.querySelectorAll('*').length;
  }
  return weight;
}
