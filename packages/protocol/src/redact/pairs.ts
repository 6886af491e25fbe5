import { type Hide, MASK } from './mask';
import { isSecret } from './names';
import { closingQuote } from './quotes';
import { namesFault } from './values';

/** A name and its separator: `token=`, `"password": `, `user[pin]=`, and the same inside an escaped string. */
const NAME = /(?<![\w-])([\w-]{2,64})\]?(\\?["']|&quot;)?[ \t]{0,3}(=>|[:=])[ \t]{0,3}/g;
const REST_OF_WORD = /[^\s&"'<>\\]*/y;
const REST_OF_LINE = /[^\r\n"']*/y;
/** What follows a value without belonging to it, such as a stack frame's position. */
const TRAILER = /(:\d+:\d+)?[),;.}]*$/;
/** How much of a value it takes to judge it. */
const SAMPLE = /\\?["']([^"']{0,128})|([^\s&"'<>\\]{0,128})/y;

/** Masks the value of each secret name in free text. */
export function redactPairs(text: string, hide: Hide = () => MASK): string {
  let redacted = '';
  let copied = 0;
  NAME.lastIndex = 0;
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    const [, name = '', quoted, separator] = match;
    const start = NAME.lastIndex;
    SAMPLE.lastIndex = start;
    const [, inQuotes, bare = ''] = SAMPLE.exec(text) ?? [];
    // A quoted value may begin with the other kind of quote.
    if (
      !isSecret(
        name,
        inQuotes === undefined ? (bare.split(/[,;]/, 1)[0] || bare).replace(TRAILER, '') : inQuotes || ' ',
      )
    )
      continue;
    const isPosition = separator === ':' && text[match.index - 1] === '/';
    const span = isPosition
      ? undefined
      : (quotedSpan(text, start) ?? bareSpan(text, start, name, separator === ':' && !quoted));
    if (!span) continue;
    redacted += text.slice(copied, span.from) + hide(text.slice(span.from, span.to));
    copied = span.to;
    NAME.lastIndex = span.to;
  }
  return redacted + text.slice(copied);
}

interface Span {
  from: number;
  to: number;
}

function quotedSpan(text: string, start: number): Span | undefined {
  const quote = /^\\?["']/.exec(text.slice(start, start + 2))?.[0];
  if (!quote) return undefined;
  const from = start + quote.length;
  const to = closingQuote(text, from, quote);
  return to > from ? { from, to } : undefined;
}

function bareSpan(text: string, from: number, name: string, mayBeProse: boolean): Span | undefined {
  const head = readAt(REST_OF_WORD, text.slice(from, from + 64), 0);
  if (/^([[{(=*•]|(true|false|null|undefined)\b)/.test(head)) return undefined;
  if (/cookie$/i.test(name) && head.includes('='))
    return { from, to: from + readAt(REST_OF_LINE, text, from).length };
  // "Password: required" and "Unexpected token: }" tell of a secret without being one.
  if (mayBeProse && (head.length < 3 || namesFault(head.replace(TRAILER, '')))) return undefined;
  const isVariable = /^[A-Z\d]+_[A-Z\d_]+$/.test(name);
  if (mayBeProse && !isVariable && /^[A-Z]?[a-z]{0,15}[),;.!}]*$/.test(head)) return undefined;
  const word = readAt(REST_OF_WORD, text, from);
  const trailer = TRAILER.exec(word.slice(-24))?.[0] ?? '';
  return word.length > trailer.length ? { from, to: from + word.length - trailer.length } : undefined;
}

function readAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}
