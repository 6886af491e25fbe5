import { MASK } from '@peek/protocol/redact/mask';

/** Patterns that recognise a message or a URL again, whatever a rebuild or a second run changes in it. */

const MAX_MESSAGE_CHARS = 160;
/** Each gap between two parts multiplies the work of a match that fails. */
const MAX_FIXED_PARTS = 4;
const MAX_ANCHOR_CHARS = 60;
const NAME = '[\\w$]+';

/** V8's messages that quote the source, and so its minified names. */
const QUOTES_SOURCE =
  / is not (a function|iterable|async iterable|a constructor|defined)|^Cannot (access|destructure) |^Identifier '/;
const WORDS_OF_V8 = /^(a|as|is|it|not|of|or|its|has|new)$/;

/** URLs, masks, and anything with a digit: ids, counts, ports, hashes and times. */
const VOLATILE = /(?:(?:\w+:\/\/\S+|\[redacted\]|\*{2,}|(?<![\w-])[\w-]*\d[\w-]*)(?:[ ,.:/]+(?=\d))?)+/;

/** Shorter words before a logged object, such as "Error:", do not tell it from others. */
const TELLING_CHARS = 12;
/** The recorder and Playwright each print an object, and a logged error's class, in their own way. */
const OBJECT = /(?:^| )(?:\w+ )?(\{.*)|(?:^| )(\[["{].*)/;

export function messagePattern(message: string, maxChars = MAX_MESSAGE_CHARS): RegExp {
  const line = (message.trim().split('\n', 1)[0] ?? '')
    .replace(/^(Uncaught( \(in promise\))?|Unhandled (promise )?rejection):? */i, '')
    .replace(/^([\w$]*(Error|Exception)|[\w$]{1,2}): +(?=[^\s{])/, '')
    .replace(/^Assertion failed: +(?=\S)/, '');
  const text = line
    .replace(OBJECT, '')
    .slice(0, maxChars)
    .replace(new RegExp(`(?<=.{${maxChars * 0.75}})\\S*$`), '')
    .replace(/…$|(?<=^\w*Error):$/, '')
    .trim();
  // The browser hid this error's message from the page, but does not from Playwright.
  if (text === 'Script error.') return /(?:)/;
  const fixed = QUOTES_SOURCE.test(text) ? withoutMinifiedNames : escapeRegExp;
  const parts = text.split(VOLATILE, MAX_FIXED_PARTS);
  const [, object, list] = (text.length < TELLING_CHARS && OBJECT.exec(line)) || [];
  // A message that is only a code, such as 404, has nothing else to be known by.
  const words = /\p{L}/u.test(parts.join('')) ? parts.map(fixed).join('.+') : escapeRegExp(text);
  if (object) return new RegExp(`${words}.*${objectPattern(object, words)}`);
  if (list) return new RegExp(`${words}.*\\[`);
  const isWhole = text.length < TELLING_CHARS && /^\w[\w ]*$/.test(text) && line.length <= text.length + 1;
  return new RegExp(isWhole ? `(?<!\\w ?)${words}(?![^\\n]*\\w)` : words);
}

/** Playwright shows a plain object's first properties without quotes, and of any other only its class. */
function objectPattern(object: string, before: string): string {
  const properties = [
    ...object
      .replace(/^\{/, '')
      .replace(/[[{].*/, '')
      .matchAll(/(?:^|, )(\w+): ("[^"]*"|[^,}]*)/g),
  ];
  const parts = properties.slice(0, 3).map(([, key = '', shown = '']) => {
    const value = shown.replace(/^"|"$/g, '');
    const isCode = /^\d{1,5}$/.test(value) && /code|status|errno|type|level/i.test(key);
    if (isCode) return `${key}: ${value}\\b`;
    return `${key}: "?${escapeRegExp(value.split(VOLATILE, 1)[0]?.slice(0, 40).split('\\', 1)[0] ?? '')}`;
  });
  return `(?:\\{${parts.join('.*')}|${before ? ' ' : '(?<=^\\w+: )'}(?:Object|[A-Z][a-z]+[A-Z]\\w*)$)`;
}

function withoutMinifiedNames(text: string): string {
  const parts = text.split(/([\w$]+)/);
  return parts
    .map((part, index) => {
      if (index % 2 === 0) return escapeRegExp(part);
      const isProperty = parts[index - 1] === '.';
      const isObject = !isProperty && /^[.[]/.test(parts[index + 1] ?? '') && index + 2 < parts.length;
      const isProse =
        (WORDS_OF_V8.test(part) && parts[index - 1]?.endsWith(' ')) || parts[index - 2] === 'property';
      return isObject || (part.length <= (isProperty ? 2 : 3) && !isProse) ? NAME : escapeRegExp(part);
    })
    .join('');
}

/** The source of a pattern for a request's method and path, as the lines of `watch` begin. */
export function requestPattern(method: string, url: string): string {
  return `^${escapeRegExp(method)} ${withoutIds(new URL(url).pathname, '[^/ ]+')} `;
}

/** Matches the path of a URL, whatever its ids. */
export function pathPattern(url: string): RegExp {
  return new RegExp(`^${withoutIds(new URL(url).pathname)}$`);
}

/** Equal for calls of one endpoint. */
export function endpointOf(method: string, url: string): string {
  const segments = new URL(url).pathname.split('/');
  return `${method} ${segments.map((segment) => (isId(segment) ? ':id' : segment)).join('/')}`;
}

/** The URL itself, or a pattern for it where it has a query, or ids that another run would not get. */
export function placePattern(url: string, hadQuery = false): string | RegExp {
  const { pathname, search, hash } = new URL(url);
  const route = /^#!?\/[^?]*/.exec(hash)?.[0];
  // An editor may keep its whole document in the fragment, and write it whenever it likes.
  const holdsState = hash.includes('=') || (!route && hash.length > MAX_ANCHOR_CHARS);
  if (!search && !hadQuery && !`${pathname}${hash}`.split('/').some(isId) && !holdsState) return url;
  const ending = route ? `(\\?[^#]*)?${withoutIds(route)}(\\?|$)` : '([?#]|$)';
  return new RegExp(`//[^/]+${withoutIds(pathname)}${ending}`);
}

function withoutIds(path: string, anyId = '[^/?#]+'): string {
  return path
    .split('/')
    .map((segment) => (isId(segment) ? anyId : escapeRegExp(segment)))
    .join('/');
}

export function isId(segment: string): boolean {
  return (
    /^\d+$|^[\w-]*\d{3}[\w-]*$|^(?=.*\d)[\da-f-]{8,}$|^(?=.*\d)\w{12,}$/i.test(segment) ||
    segment.includes(MASK)
  );
}

export function escapeRegExp(text: string): string {
  return escapeUnprintable(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
}

/** Spells out line breaks, and the characters that could make code look like something else, as strings and patterns both read them. */
export function escapeUnprintable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]/gu, (character) =>
    character === '\n'
      ? '\\n'
      : character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}
