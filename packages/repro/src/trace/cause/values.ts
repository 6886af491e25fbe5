import type { Json, ValueKey } from '@peek/protocol/probe-log';

export const isObject = (key: ValueKey): boolean => key.startsWith('o');
export const isFunction = (key: ValueKey): boolean => key.startsWith('f');
export const isText = (key: ValueKey): boolean => key.startsWith('s');
export const isNumber = (key: ValueKey): boolean => key.startsWith('n');
export const isNullish = (key: ValueKey): boolean => key === 'u' || key === 'l';
export const isFalsy = (key: ValueKey): boolean => /^(u|l|s|n0|nNaN|bfalse)$/.test(key);
export const isNumeral = (key: ValueKey): boolean => /^s-?\d+(\.\d+)?$/.test(key);

/** Too rare to be met twice by chance. */
export function isDistinctive(key: ValueKey): boolean {
  return /^[od]/.test(key) || (isText(key) && key.length > 2) || (isNumber(key) && key.length > 2);
}

/** A text or a number as a page would show it. */
export function textOf(key: ValueKey): string | undefined {
  return isText(key) || isNumber(key) ? key.slice(1) : undefined;
}

export function keyOf(value: unknown): ValueKey | undefined {
  if (value === null) return 'l';
  return /^(string|number|boolean)$/.test(typeof value) ? `${(typeof value).charAt(0)}${value}` : undefined;
}

/** In the form of the page's snapshots. Only the page can say what an object holds. */
export function jsonOf(key: ValueKey): Json {
  const text = key.slice(1);
  switch (key.charAt(0)) {
    case 's':
      return text;
    case 'n':
      return Number.isFinite(Number(text)) ? Number(text) : `(${text})`;
    case 'b':
      return text === 'true';
    case 'l':
      return null;
    case 'd':
      return `(Date ${text === 'NaN' ? 'invalid' : new Date(Number(text)).toISOString()})`;
    default:
      return { u: '(undefined)', f: '(function)', o: '(object)' }[key.charAt(0)] ?? '(not read)';
  }
}
