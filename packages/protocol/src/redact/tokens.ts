import { type Hide, MASK } from './mask';
import { isFileName, looksRandom } from './values';

/** Prefixes that issuers put before `_` and a random part. */
const PREFIXES =
  `gh[pousr] github_pat whsec shp(?:at|ca|pa|ss) npm hf gsk r8 ntn lin_api dckr_pat do[opr]_v1 sbp sb_secret
  glc glsa sntry[su] pscale_(?:tkn|pw|oauth) nfp ops figd phx vc[piark] rubygems xkeysib`.split(/\s+/);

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
    `(?:${PREFIXES.join('|')})_(?=[\\w-]{0,12}[A-Za-z\\d]{14})(?=[\\w-]{0,40}[A-Z\\d])[\\w-]{24}[\\w-]*`,
    '(?:xox[a-z]|xapp|gl(?:pat|ptt|rt|dt)|GOCSPX|PMAK|sq0(?:atp|csp))-[\\w-]{10}[\\w-]*',
    '(?:xai|pplx|pypi)-[A-Za-z\\d]{20}[\\w-]*',
    '(?:AKIA|ASIA)[A-Z\\d]{16}',
    '(?:AIza|ATATT3|AGE-SECRET-KEY-1)[\\w-]{30}[\\w-]*',
    '(?:ya29|hv[sbr])\\.[\\w-]{20}[\\w-]*',
    'SG\\.[\\w-]{16}[\\w-]*\\.[\\w-]{16}[\\w-]*',
    '(?:bot)?\\d{8,10}:AA[\\w-]{33}',
  ].join('|')})`,
  'g',
);
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)([\w\s+/=\\]+)/g;
const AFTER_SCHEME = /\b(Bearer|Basic)( {1,3}|%20)([\w.~+/=-]{6}[\w.~+/=-]*)/gi;
/** Connection strings are seldom escaped, so a password may hold `/`, `?`, `#` and `@`. */
const URL_LOGIN = /:\/\/([^\s:/?#@"'<>[]{0,200})(?::([^\s"'<>]{0,200}))?@(?=[\w[])/g;
const WEBHOOK =
  /(hooks\.slack\.com\/services\/\w{1,20}\/\w{1,20}\/|\/api\/webhooks\/\d{10,25}\/)([\w-]{16,200})/g;
/** A segment that says what a link is for, and the next few, among which is its token. */
const LINK =
  /(\/(?:[a-z]{1,12}[-_]?)?(?:resets?|forgot|recover|recovery|verify|verification|confirm|(?<=(?:email|account|users?)[-_/]?)confirmation|activate|activation|invite|invitation|magic|unlock|unsubscribe|token|password)(?:[-_][a-z]{1,12}|password|email|link)?)((?:\/[\w.~:=%-]{1,500}){1,3})/gi;
/** A long word that is no file name, path segment or part of a base64 file. */
const LONG_WORD = /(?<![\w/+.,%-])[\w-]{32}[\w-]*(?![\w/+-]|\.\w)/g;

/** Masks what is a credential by its shape alone. */
export function redactTokens(text: string, hide: Hide = () => MASK): string {
  const hideLast = (_match: string, lead: string, secret: string): string => lead + hide(secret);
  const masked = text
    .replace(ISSUED_TOKEN, hide)
    .replace(PRIVATE_KEY, hideLast)
    .replace(AFTER_SCHEME, (match, scheme: string, space: string, value: string) =>
      isCredential(scheme, value) ? scheme + space + hide(value) : match,
    );
  if (!masked.includes('/')) return masked;
  return redactLogins(masked, hide)
    .replace(WEBHOOK, hideLast)
    .replace(
      LINK,
      (_match, lead: string, path: string) =>
        // What ends a sentence or a stack frame is no part of the path.
        lead +
        path.replace(/([^/]+?)((?::\d+:\d+)?[.:]?(?=\/|$))/g, (all, segment: string, end: string) =>
          isLinkToken(segment) ? hide(segment) + end : all,
        ),
    );
}

/** Masks words that only a random generator would spell. Hex digests and UUIDs are of one case, and stay. */
export function redactRandomWords(text: string, hide: Hide = () => MASK): string {
  return text.length < 32 ? text : text.replace(LONG_WORD, (word) => (isRandom(word) ? hide(word) : word));
}

function redactLogins(text: string, hide: Hide): string {
  if (!text.includes('@')) return text;
  return text.replace(URL_LOGIN, (match, user: string, password: string | undefined, at: number) => {
    const isWeb = /(http|ws)s?$/i.test(text.slice(Math.max(0, at - 5), at));
    // `http://localhost:3000/@vite/client` has a port and a path.
    if (password && /^\d{1,5}[/?#]/.test(password) && (isWeb || /=|\/$/.test(password))) return match;
    const isToken = looksRandom(user) || (isWeb && !password && !/^[a-z._-]{0,15}$/.test(user));
    return `://${isToken ? hide(user) : user}${password === undefined ? '' : `:${password && hide(password)}`}@`;
  });
}

function isLinkToken(segment: string): boolean {
  const isSlug = /^[a-z]+([-_][a-z]+)*([-_]\d{1,4})?$/.test(segment);
  return (
    looksRandom(segment) || (segment.length >= 20 && /\d/.test(segment) && !isSlug && !isFileName(segment))
  );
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
