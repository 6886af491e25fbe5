import { isOpaque, isUuid, looksRandom, namesFault } from './values';

const MAX_NAME_CHARS = 80;
const MAX_REMEMBERED = 500;

/** Words that may follow the telling one, as in `password_confirmation` or `tokenValue`. */
const FILLER =
  /( (confirm|confirmation|again|repeat|hash|digest|value|input|field|text|string|new|old|current|raw|plain|plaintext|base|v|\d+))+$/;

const PASSWORD = 'pass ?(word|wort|wd|phrase|code)';
const KEY =
  '(api|access|private|secret|signing|encryption|license|subscription|master|session|service ?role|account|auth|admin|unseal|recovery|hmac|jwt) ?key';
const CODE = '(one time|security|verification|recovery|backup|auth|otp|mfa|2 fa|sms|pin) ?code';
const TOKEN = '(?<!(page|continuation|design) )token';

const ending = (...words: string[]): RegExp => new RegExp(`(${words.join('|')})$`);

const SECRET = ending(
  PASSWORD,
  KEY,
  CODE,
  'secret',
  'authorization',
  'cookie',
  'sess(ion)? ?id',
  '[cx]srf',
  '(card|cc) ?(number|num|no)',
  'code verifier',
  'saml ?(response|request)',
  'mnemonic|(seed|recovery) phrase',
  '\\b(pwd|pw|pin|t?otp|mfa|2 fa|cvv|cvc|csc|ssn|jwt|bearer|credit ?card)',
);
/** These also count things: `pass: 12`, `secrets: 3`. */
const SECRET_OR_COUNT = ending(
  `(${PASSWORD}|${KEY}|${CODE}|secret|(access|refresh|api|auth|session|reset) ?token)s`,
  '\\bpass',
);
const ANY_TOKEN = ending(TOKEN);
const OPEN_KEY =
  /\b(public|publishable|site|idempotency|cache|storage|primary|foreign|sort|partition|range|row|object|file|query|project|issue|translation|n|react|item|group|routing|dedupe?) keys?$/;
const INSIDE = new RegExp(`\\b(${PASSWORD}|${KEY}|secret|${TOKEN})s? `);
/** What stands beside a secret, and tells about it. */
const ABOUT =
  /\b(ids?|uuid|names?|label|title|description|hint|placeholder|type|kind|format|status|state|errors?|messages?|reason|code|scopes?|roles?|user|username|owner|email|at|on|in|date|time|created|updated|expires|expiry|expiration|ttl|age|length|count|min|max|version|url|uri|endpoint|path|file|domain|host|port|region|provider|issuer|algorithm|header|prefix|policy|rules?|strength|required|enabled|metadata|symbol|address|same site|last|typename)$/;
/** Whatever these hold is secret too: `password: {current: …}`. */
const HOLDER = ending(`(${PASSWORD}|${KEY}|${CODE}|secret|credential)s?`, 'cookies');

/** When a value under each kind of name is a secret. */
const KINDS = {
  secret: () => true,
  secretOrCount: (value: string) => !/^\d{1,3}$/.test(value),
  /** Parsers and currencies have tokens too. */
  token: (value: string) => !/^([a-z]{0,2}[A-Z]{2,5}|[^\w\s]{1,3})$/.test(value) && !namesFault(value),
  /** Below a holder, among its counts, dates and sentences. */
  held: (value: string) => !/^(-?\d{1,3}(\.\d+)?$|\d{4}-\d\d-\d\d|\p{Lu}\p{Ll}+ \p{Ll}+ \p{L})/u.test(value),
  /** `credentials: "include"`, `session: "morning"`. */
  ifOpaque: isOpaque,
  /** `code=SAVE20`, `key: "PROJECT-12345"`. */
  ifRandom: looksRandom,
  /** `itemKey` and its kin often hold an id. */
  ifRandomAndNoId: (value: string) => looksRandom(value) && !isUuid(value),
  plain: () => false,
};
type Kind = keyof typeof KINDS;

/** Stands for the name of whatever a holder holds. */
const HELD = '(held)';

/** The same few keys and attributes come up over and over. */
const known = new Map<string, { words: string; kind: Kind; holds: boolean }>();

/** Whether a parameter, key, header or field of this name is meant for a secret. */
export function isSecretName(name: string): boolean {
  const { kind } = read(name);
  return kind === 'secret' || kind === 'secretOrCount' || kind === 'token';
}

export function isSecret(name: string, value: string): boolean {
  return value !== '' && KINDS[read(name).kind](value);
}

/** Whether a list or an object of this name may have secrets in it that their own names do not give away. */
export function holdsSecrets(name: string): boolean {
  return read(name).holds || isSecretName(name);
}

/** The name by which to judge what stands under `key`, in an object that is itself judged by `outer`. */
export function nameBelow(outer: string, key: string): string {
  const above = read(outer);
  if (!above.holds || isSecretName(key)) return key;
  const { words } = read(key);
  if (above.words.endsWith('session')) return /^(id|key)$/.test(words) ? HELD : key;
  if (/^(current|new|old|value|raw|plain|confirm|access|refresh)$/.test(words)) return 'secret';
  if (ABOUT.test(words) && words !== 'code') return key;
  return /tokens?$/.test(above.words) ? 'tokens' : HELD;
}

/** The same for a form's `password[current]` or `secrets.db`. */
export function nameOfPath(path: string): string {
  if (!/[[.]/.test(path) || isSecretName(path)) return path;
  const keys = path.slice(-MAX_NAME_CHARS).match(/[^[\].]+/g) ?? [];
  return keys.filter((key) => !/^\d+$/.test(key)).reduce(nameBelow, '');
}

/** Whether a name says something about a secret, as `token_type` and "API key name" do. */
export function isAbout(name: string): boolean {
  return ABOUT.test(read(name).words);
}

function read(name: string): { words: string; kind: Kind; holds: boolean } {
  const end = name.slice(-MAX_NAME_CHARS);
  const remembered = known.get(end);
  if (remembered) return remembered;
  const words = wordsOf(end);
  const kind = end === HELD ? 'held' : kindOf(words, /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/.test(end));
  const holds =
    kind === 'held' || kind === 'token' || HOLDER.test(words) || /\b(tokens|session)$/.test(words);
  if (known.size >= MAX_REMEMBERED) known.clear();
  known.set(end, { words, kind, holds });
  return { words, kind, holds };
}

/** An environment variable is seldom called a key for any other reason. */
function kindOf(words: string, isVariable: boolean): Kind {
  if (SECRET.test(words)) return 'secret';
  if (SECRET_OR_COUNT.test(words)) return 'secretOrCount';
  if (ANY_TOKEN.test(words)) return 'token';
  if (/\b(auth|session|sid|sig|signature|credentials?|hmac|tokens|cookies)$/.test(words)) return 'ifOpaque';
  if (/^(keys?|code|ticket)$/.test(words)) return 'ifRandom';
  const hints =
    (/ (keys?|salt)$/.test(words) && !OPEN_KEY.test(words)) || (INSIDE.test(words) && !ABOUT.test(words));
  if (!hints) return 'plain';
  return isVariable && !words.endsWith(' keys') ? 'secretOrCount' : 'ifRandomAndNoId';
}

/** `user[newPassword2]` gives "user new password". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])(?=[A-Z\d])|(\d)(?=[A-Za-z])/g, '$& ')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim()
    .replace(FILLER, '');
}
