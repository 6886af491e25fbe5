/** Such as `2026-03-01 14:05:09`, which is how Sweden writes it. */
export function localTime(ts: number): string {
  return new Date(ts).toLocaleString('sv-SE');
}
