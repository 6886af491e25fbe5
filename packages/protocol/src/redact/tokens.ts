import { MASK } from './mask';

/**
 * Every pattern here starts at a word's edge, so that a long word is scanned once and not from each letter.
 * `x{4}x*` stands for `x{4,}`, which overflows V8's stack on a word of some megabytes.
 */
const ISSUED_TOKEN = new RegExp(
  `(?<![\\w-])(?:${[
    'eyJ[\\w-]{4}[\\w-]*\\.[\\w-]{2}[\\w-]*(?:\\.[\\w-]*){0,3}',
    '[sr]k_(?:live|test)_\\w{6}\\w*',
    'sk-(?=[\\w-]{0,40}\\d)[\\w-]{20}[\\w-]*',
    '(?:gh[pousr]|github_pat|whsec|shpat)_\\w{16}\\w*',
    '(?:npm|hf)_[A-Za-z\\d]{30}[A-Za-z\\d]*',
    '(?:xox[a-z]|glpat)-[\\w-]{10}[\\w-]*',
    '(?:AKIA|ASIA)[A-Z\\d]{16}',
    'AIza[\\w-]{30}[\\w-]*',
    'ya29\\.[\\w-]{20}[\\w-]*',
    'SG\\.[\\w-]{16}[\\w-]*\\.[\\w-]{16}[\\w-]*',
  ].join('|')})`,
  'g',
);
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[\w\s+/=\\]+/g;
const AFTER_SCHEME = /\b(Bearer|Basic)( {1,3}|%20)([\w.~+/=-]{6}[\w.~+/=-]*)/gi;
const URL_PASSWORD = /(:\/\/[^\s:/?#@"']{0,100}:)[^\s/?#@"']{1,200}@/g;
const LINK_TOKEN =
  /(\/(?:[a-z]{1,12}[-_])?(?:reset|verify|confirm|activate|invite|magic|token)(?:[-_][a-z]{1,12})?\/)(?=[\w-]{0,40}\d)[\w-]{20}[\w-]*(?![\w.-])/gi;
/** A long word that is no file name, path segment or part of a base64 file. */
const LONG_WORD = /(?<![\w/+.,%-])[\w-]{32}[\w-]*(?![\w/+-]|\.\w)/g;

/** Masks what is a credential by its shape alone. */
export function redactTokens(text: string): string {
  return text
    .replace(ISSUED_TOKEN, MASK)
    .replace(PRIVATE_KEY, `$1${MASK}`)
    .replace(AFTER_SCHEME, (match, scheme: string, space: string, value: string) =>
      isCredential(scheme, value) ? scheme + space + MASK : match,
    )
    .replace(URL_PASSWORD, `$1${MASK}@`)
    .replace(LINK_TOKEN, `$1${MASK}`);
}

/** Masks words that only a random generator would spell. Hex digests and UUIDs are of one case, and stay. */
export function redactRandomWords(text: string): string {
  return text.length < 32 ? text : text.replace(LONG_WORD, (word) => (isRandom(word) ? MASK : word));
}

/** "Bearer token" and "Basic plan-2024" are prose. */
function isCredential(scheme: string, value: string): boolean {
  if (scheme.toLowerCase() === 'bearer') return /[\d_-]|\.\w|[a-z][A-Z]/.test(value) || value.length >= 20;
  return (
    value.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(value) && /[a-z\d][A-Z].*[A-Z\d=]/.test(value)
  );
}

function isRandom(word: string): boolean {
  const share = (letters: RegExp): number => (word.match(letters)?.length ?? 0) / word.length;
  return share(/[A-Z]/g) >= 0.2 && share(/[a-z]/g) >= 0.2 && share(/\d/g) >= 0.05 && share(/[_-]/g) <= 0.1;
}
