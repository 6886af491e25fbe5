const BURST_CHARS = 1_000_000;
const CHARS_PER_SECOND = 20_000;
/** What an entry costs beside its text, counted as characters. */
export const ENTRY_CHARS = 200;

/** How much output is kept: so much at once, and so much more each second. */
export class Allowance {
  private left = BURST_CHARS;
  private at = performance.now();

  take(chars: number): boolean {
    const now = performance.now();
    this.left = Math.min(BURST_CHARS, this.left + ((now - this.at) * CHARS_PER_SECOND) / 1_000);
    this.at = now;
    if (chars > this.left) return false;
    this.left -= chars;
    return true;
  }
}
