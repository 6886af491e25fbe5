/** The two clocks drift apart, and a time server's correction is no jump. */
const SLACK_MS = 5_000;

let lead = Date.now() - performance.now();
let setbacks = 0;

/**
 * How often the clock has been set back since this worker started. What has a time limit ends when this changes.
 * `performance.now` alone would not do for a limit, since it stands still while the machine sleeps.
 */
export function clockSetbacks(): number {
  const fall = lead - (Date.now() - performance.now());
  if (fall > SLACK_MS) setbacks++;
  if (fall > SLACK_MS || fall < 0) lead -= fall;
  return setbacks;
}
