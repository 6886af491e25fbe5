import { now } from './natives';

/** A token bucket: it allows a burst of `capacity`, and after that `perSecond`. */
export class Budget {
  private tokens: number;
  private filledAt = now();

  constructor(
    private readonly capacity: number,
    private readonly perSecond: number,
  ) {
    this.tokens = capacity;
  }

  get left(): number {
    const at = now();
    const earned = (Math.max(0, at - this.filledAt) * this.perSecond) / 1000;
    this.tokens = Math.min(this.capacity, this.tokens + earned);
    this.filledAt = at;
    return this.tokens;
  }

  spend(cost: number): void {
    this.tokens = Math.max(0, this.left - cost);
  }
}
