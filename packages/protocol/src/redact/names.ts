const MAX_NAME_CHARS = 80;
const MAX_REMEMBERED = 500;

type Kind = 'secret' | 'doubtful' | 'plain';

/** The same few keys and attributes come up over and over. */
const kinds = new Map<string, Kind>();

/** Words that may follow the telling one, as in `password_confirmation` or `tokenValue`. */
const FILLER = /( (confirm|confirmation|again|repeat|hash|value|input|field|text|new|old|raw|v|\d+))+$/;

const SECRET = new RegExp(
  `(${[
    'pass ?(word|wort|wd|phrase|code)',
    'secret',
    '(?<!(page|continuation|design) )token',
    '(api|access|private|secret|signing|encryption|license|subscription|master) ?key',
    'authorization',
    'cookie',
    'sess(ion)? ?id',
    '[cx]srf',
    '(card|cc) ?(number|num|no)',
    '(one time|security|verification|recovery|backup|auth|otp|mfa|2 fa|sms|pin) ?code',
    'code verifier',
    'saml ?(response|request)',
    '\\b(pass|pwd|pw|pin|t?otp|mfa|2 fa|cvv|cvc|csc|ssn|jwt|bearer|credit ?card)',
  ].join('|')})$`,
);

/** Names that as often hold something harmless: `code=SAVE20`, `key=Enter`, `credentials: "include"`. */
const DOUBTFUL = /^(key|code|ticket)$|\b(auth|session|sid|sig|signature|credentials?|hmac)$/;

/** Whether a parameter, key, header or field of this name holds a secret, whatever its value. */
export function isSecretName(name: string): boolean {
  return kindOf(name) === 'secret';
}

export function isSecret(name: string, value: string): boolean {
  if (!value) return false;
  const kind = kindOf(name);
  return kind === 'secret' || (kind === 'doubtful' && isOpaque(value));
}

function kindOf(name: string): Kind {
  const end = name.slice(-MAX_NAME_CHARS);
  const known = kinds.get(end);
  if (known) return known;
  const words = wordsOf(end);
  const kind = SECRET.test(words) ? 'secret' : DOUBTFUL.test(words) ? 'doubtful' : 'plain';
  if (kinds.size >= MAX_REMEMBERED) kinds.clear();
  kinds.set(end, kind);
  return kind;
}

/** Whether a value looks generated. */
export function isOpaque(value: string): boolean {
  const isConstant = /^[A-Z]+(_[A-Z\d]+)+$/.test(value.slice(0, MAX_NAME_CHARS));
  return value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value) && !isConstant;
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
