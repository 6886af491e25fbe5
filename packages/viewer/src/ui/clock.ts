/** A length of time, as `1:05` or `1:01:05`; `precise` adds tenths of a second. */
export function clock(ms: number, precise = false): string {
  const tenths = Math.max(0, Math.floor(ms / 100));
  const [hours, minutes, seconds] = [tenths / 36_000, (tenths / 600) % 60, (tenths / 10) % 60].map(
    Math.floor,
  );
  const two = (part = 0): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}${precise ? `.${tenths % 10}` : ''}`;
}

export function dateAndTime(ts: number): string {
  return new Date(ts).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
