import { MASK } from '@peek/protocol/redact/mask';

/** Patterns that recognise a message or a URL again, whatever a rebuild or a second run changes in it. */

const MAX_MESSAGE_CHARS = 160;
/** Each gap between two parts multiplies the work of a match that fails. */
const MAX_FIXED_PARTS = 4;
const NAME = '[\\w$]+';

/** V8's messages that quote the source, and so its minified names. */
const QUOTES_SOURCE =
  / is not (a function|iterable|async iterable|a constructor|defined)|^Cannot (access|destructure) |^Identifier '/;
const WORDS_OF_V8 = /^(a|as|is|it|not|of|or|its|has|new)$/;

/** URLs, masks, and anything with a digit: ids, counts, ports, hashes and times. */
const VOLATILE = /(?:(?:\w+:\/\/\S+|\[redacted\]|\*{2,}|(?<![\w-])[\w-]*\d[\w-]*)(?:[ ,.:/]+(?=\d))?)+/;

export function messagePattern(message: string): RegExp {
  const text = (message.trim().split('\n', 1)[0] ?? '')
    .replace(/^(Uncaught( \(in promise\))?|Unhandled (promise )?rejection):? */i, '')
    .replace(/^([\w$]*(Error|Exception)|[\w$]{1,2}): +(?=\S)/, '')
    // The recorder and Playwright each print an object, and a logged error's class, in their own way.
    .replace(/(^| )(\w+ )?\{.*| \[["{].*/, '')
    .slice(0, MAX_MESSAGE_CHARS)
    .replace(/(?<=.{120})\S*$|…$/, '')
    .trim();
  // The browser hid this error's message from the page, but does not from Playwright.
  if (text === '' || text === 'Script error.') return /^/;
  const fixed = QUOTES_SOURCE.test(text) ? withoutMinifiedNames : escapeRegExp;
  return new RegExp(text.split(VOLATILE, MAX_FIXED_PARTS).map(fixed).join('.+'));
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

/** Matches a URL's path. */
export function pathPattern(url: string): RegExp {
  return new RegExp(`^${withoutIds(new URL(url).pathname)}$`);
}

/** The URL itself, or a pattern for it where it has a query, or ids that another run would not get. */
export function placePattern(url: string): string | RegExp {
  const { origin, pathname, search, hash } = new URL(url);
  const route = /^#!?\/[^?]*/.exec(hash)?.[0];
  if (!search && !`${pathname}${hash}`.split('/').some(isId) && !hash.includes('=')) return url;
  const ending = route ? `(\\?[^#]*)?${withoutIds(route)}(\\?|$)` : '([?#]|$)';
  return new RegExp(`^${escapeRegExp(origin)}${withoutIds(pathname)}${ending}`);
}

function withoutIds(path: string): string {
  return path
    .split('/')
    .map((segment) => (isId(segment) ? '[^/?#]+' : escapeRegExp(segment)))
    .join('/');
}

function isId(segment: string): boolean {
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
