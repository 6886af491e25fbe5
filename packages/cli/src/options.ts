/** Parses `--flag a,b`. */
export function commaList(value: string): string[] {
  return value
    .toLowerCase()
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}
