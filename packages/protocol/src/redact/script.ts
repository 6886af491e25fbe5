import { decodeText, encodeText } from '../base64';
import { isSecret, isSecretName } from './names';
import { redactNested } from './nested';
import { redactPairs } from './pairs';
import { redactRandomWords, redactTokens } from './tokens';
import { looksRandom } from './values';

/** A string that is given to a name, also as a fallback or by a call, and the same inside the string of an `eval`. */
const ASSIGNED =
  /(?<![\w$-]|\? ?\\?["'`]?)([\w$-]{2,64})(?:(?:\\?["']\]?)?(?:: string)? {0,3}(?:={1,3}|:|\|\||\?\?)|(?<=\(\\?["'][\w$-]{2,64})\\?["'],)\s{0,20}(\\?["'`])((?:(?!\2)[^\r\n]){1,500})(?=\2)/g;
/** In a URL or a connection string. */
const PARAMETER = /(?<=[?&;])([\w-]{2,64})=((?=[\w%+/-]{0,40}\d)[\w%+/-]{8,500}={0,2})(?=["'`&;\\])/g;
const COMMENT = /^[ \t]{0,80}(?:\/\/|\/?\*)[^\r\n]{1,500}/gm;
const STRING = /(["'`])[\w-]{32,500}\\?\1/g;
const INLINE_MAP = /(sourceMappingURL=data:application\/json[\w;=-]{0,40};base64,)([A-Za-z\d+/=]+)/g;

/** Changes the text of one source file. `undefined` leaves the file out. */
type Rewrite = (code: string, source: string) => string | undefined;

/** Masks the secrets in source code. Every character keeps its line and column, and the code still parses. */
export function redactCode(code: string): string {
  return redactNested(redactTokens(code, blank), blank, true)
    .replace(ASSIGNED, (match, name: string, _quote, value: string) =>
      isSecret(name, value) && !isWording(name, value) ? match.slice(0, -value.length) + blank(value) : match,
    )
    .replace(PARAMETER, (match, name: string, value: string) =>
      isSecret(name, value) ? `${name}=${blank(value)}` : match,
    )
    .replace(STRING, (string) => (looksRandom(string) ? redactRandomWords(string, blank) : string))
    .replace(COMMENT, (comment) => redactPairs(comment, blank));
}

/** Masks a script and the maps within it. `conceal` hides what only the caller knows. */
export function redactScript(script: string, conceal = (code: string) => code): string {
  const mask = (code: string): string => conceal(redactCode(code));
  return rewriteInlineMaps(script, mask, mask);
}

export function redactSourceMap(json: string, conceal = (code: string) => code): string {
  return rewriteSources(json, (code) => conceal(redactCode(code)));
}

export function rewriteInlineMaps(
  script: string,
  rewrite: Rewrite,
  between = (code: string) => code,
): string {
  let rewritten = '';
  let copied = 0;
  for (const { 0: whole, 1: lead, 2: base64 = '', index } of script.matchAll(INLINE_MAP)) {
    rewritten += between(script.slice(copied, index)) + lead + rewriteEncoded(base64, rewrite);
    copied = index + whole.length;
  }
  return rewritten + between(script.slice(copied));
}

interface SourceMap {
  sources?: unknown[];
  sourcesContent?: unknown[];
  sections?: { map?: SourceMap }[];
}

/** What is no map cannot be masked, or read, and so comes back empty. */
export function rewriteSources(json: string, rewrite: Rewrite): string {
  let changed = false;
  const visit = (map: SourceMap): void => {
    map.sourcesContent &&= map.sourcesContent.map((code, at) => {
      if (typeof code !== 'string') return code;
      const kept = rewrite(code, `${map.sources?.[at]}`);
      changed ||= kept !== code;
      return kept ?? null;
    });
    for (const section of map.sections ?? []) if (section.map) visit(section.map);
  };
  try {
    const map: SourceMap = JSON.parse(json);
    visit(map);
    return changed ? JSON.stringify(map) : json;
  } catch {
    return '';
  }
}

function rewriteEncoded(base64: string, rewrite: Rewrite): string {
  const json = decodeText(base64);
  const rewritten = rewriteSources(json, rewrite);
  return rewritten === json ? base64 : encodeText(rewritten);
}

/** Escapes stay, since the string around them must still end where it did. */
function blank(secret: string): string {
  return secret.replace(
    /(\\+(?:u[\da-f]{4}|x[\da-f]{2}|.|$))|[^\s"'`]/gi,
    (_, escaped?: string) => escaped ?? '*',
  );
}

/** `password: 'Enter your password'`, `TOKEN_KEY = 'auth-token'` and `${…}` are what code says about a secret. */
function isWording(name: string, value: string): boolean {
  // After `"Password:"`, the next quote begins another string, and what lies between is code.
  if (/\$\{|^[\s./#),;+\]}]|^(Bearer|Basic) $/.test(value)) return true;
  if (/^\p{Lu}\p{L}* \p{L}/u.test(value)) return true;
  if (/\d/.test(value)) return false;
  const namesSlot = name.endsWith('_KEY') && !isSecretName(name.toLowerCase());
  return (
    namesSlot || /(pass ?word|token|secret|key|^(string|text|hidden|undefined|function|object))$/i.test(value)
  );
}
