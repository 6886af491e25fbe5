/** What a value's own spelling says of it. */

const MAX_JUDGED_CHARS = 256;
const LETTERS = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const FAULT =
  /(?<![a-z])(expired|invalid|missing|required|malformed|revoked|mismatch|incorrect|unauthorized|not.?(found|set)|too.?(short|long|weak|common)|must|blank|at least)(?![a-z])/i;

/** Whether a value is long enough, and mixed enough, to have been issued. */
export function isOpaque(value: string): boolean {
  const isConstant = /^[A-Z]+(_[A-Z\d]+)+$/.test(value.slice(0, MAX_JUDGED_CHARS));
  return value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value) && !isConstant;
}

/** Whether a generator spelled a value. People make theirs of words and numbers: `PROJECT-12345`, `E11000DuplicateKey`. */
export function looksRandom(whole: string): boolean {
  const value = whole.slice(0, MAX_JUDGED_CHARS);
  if (value.length < 12 || /\s/.test(value) || isFileName(whole)) return false;
  if (/^[\da-f-]+$/i.test(value)) return /[a-f]/i.test(value);
  const scraps = (text: string): number => (text.match(LETTERS) ?? []).filter(isNoWord).length;
  if (!/\d/.test(value)) return /[a-z][A-Z]{2}|[A-Z][a-z][A-Z]/.test(value) && scraps(value) >= 4;
  const runs = value.match(/[A-Za-z\d]{10,}/g) ?? [];
  return scraps(value) >= 4 || runs.some((run) => scraps(run) >= 2 || /[^aeiouy\d]{7}/i.test(run));
}

function isNoWord(letters: string): boolean {
  return letters.length <= 2 || !/[aeiouy]/i.test(letters) || /[^aeiouy]{5}/i.test(letters);
}

export function isUuid(value: string): boolean {
  return UUID.test(value);
}

export function isFileName(value: string): boolean {
  return /.\.([a-z]{2,4}|JPE?G|PNG|PDF|HEIC|mp[34]|woff2|svelte)$/.test(value.slice(-8));
}

/** `TokenExpiredError`, `INVALID_SIGNATURE` and "is too short" say why a secret was refused. */
export function namesFault(value: string): boolean {
  if (value.length > MAX_JUDGED_CHARS) return false;
  if (/^[A-Z][A-Za-z]*(Error|Exception)$/.test(value)) return true;
  return (value.includes(' ') || !/\d/.test(value)) && FAULT.test(value.replace(/([a-z])(?=[A-Z])/g, '$1 '));
}
