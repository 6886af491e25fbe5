import { InvalidArgumentError, Option } from 'commander';

export function forceOption(): Option {
  return new Option('--force', 'replace a file that peek did not write, or that was edited since');
}

/** Parses `--flag a,b`. */
export function commaList(value: string): string[] {
  return value
    .toLowerCase()
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,14}$/.test(value)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(value);
}
