import { encodeText } from '../base64';
import { groupBy } from '../group-by';
import { blankOut, type Hide, isDistinctive } from '../redact/mask';
import type { Typed } from '../typed';
import { spelledAt, spellingsOf } from './spellings';

const MAX_SECRETS = 200;
const MAX_SECRET_CHARS = 10_000;
const MIN_SECRET_CHARS = 3;
/** So much of a secret's start counts as the secret, since it may have been cut or sent at each keystroke. */
const MIN_START_CHARS = 8;
const MAX_LOOKED_BACK = 64;

const OPENS_VALUE = /(?<=^\s{0,200}|>\s{0,200}|["'`([]|&(?:quot|apos|#\w{2,4});|[:,] |=> ?)/y;
const CLOSES_VALUE = /\s{0,200}(?:$|<)|\\{0,3}["'`](?!\s?:)|[&,;)\]}\r\n]| \w{1,30}[=:]/y;
const ENDS_WORD = /(?![\p{L}\d])/uy;

/** Where a short or ordinary secret, such as "sunshine", is masked. A distinctive one is masked anywhere. */
export type Reach = 'nowhere' | 'as-value' | 'as-word';

/** The list with one more secret, which takes the place of its field's last keystroke. */
export function withSecret<T extends Typed & { origin?: string }>(secrets: T[], next: T): T[] {
  if (next.text.length < MIN_SECRET_CHARS) return secrets;
  const text = next.text.slice(0, MAX_SECRET_CHARS);
  const isReplaced = (old: T): boolean =>
    old.done ? next.done && old.text === text && old.origin === next.origin : old.field === next.field;
  return [...secrets.filter((old) => !isReplaced(old)), { ...next, text }].slice(-MAX_SECRETS);
}

/** Finds given secrets in text, however they are escaped, in one pass. */
export class KnownSecrets {
  private readonly starts: { pattern: RegExp; secrets: string[] }[];
  private readonly anyStart: RegExp | undefined;

  /** `wholeOnly` is for text that the rules have yet to see: a secret's start may be a name that they go by. */
  constructor(
    texts: string[],
    private readonly wholeOnly = false,
  ) {
    const secrets = [
      ...new Set(texts.flatMap(partsOf).flatMap((part) => [part, ...(wholeOnly ? [] : inBase64(part))])),
    ].sort((a, b) => b.length - a.length);
    const byStart = groupBy(secrets, (secret) =>
      [...secret].slice(0, MIN_SECRET_CHARS).map(spellingsOf).join(''),
    );
    this.starts = [...byStart].map(([source, group]) => ({
      pattern: new RegExp(source, 'y'),
      secrets: group,
    }));
    this.anyStart = secrets.length > 0 ? new RegExp([...byStart.keys()].join('|'), 'g') : undefined;
  }

  get isEmpty(): boolean {
    return !this.anyStart;
  }

  mayBeIn(text: string): boolean {
    return this.anyStart !== undefined && text.search(this.anyStart) >= 0;
  }

  conceal(text: string, reach: Reach = 'as-value', hide: Hide = blankOut): string {
    const { anyStart } = this;
    if (!anyStart) return text;
    let concealed = '';
    let copied = 0;
    anyStart.lastIndex = 0;
    for (let match = anyStart.exec(text); match; match = anyStart.exec(text)) {
      const from = match.index;
      const { found, read } = this.longestAt(text, from, reach);
      if (found > from) {
        concealed += text.slice(copied, from) + hide(text.slice(from, found));
        copied = found;
      }
      // Reading a long near miss again from each of its letters would take quadratic time.
      anyStart.lastIndex = Math.max(from + 1, found, read - MAX_LOOKED_BACK);
    }
    return concealed + text.slice(copied);
  }

  private longestAt(text: string, from: number, reach: Reach): { found: number; read: number } {
    let found = from;
    let read = from;
    for (const { pattern, secrets } of this.starts) {
      if (!isAt(pattern, text, from)) continue;
      for (const secret of secrets) {
        const { length, to } = spelledAt(text, from, secret);
        read = Math.max(read, to);
        if (to <= found) continue;
        if (
          length === secret.length
            ? standsAt(text, from, to, secret, reach)
            : !this.wholeOnly && startsAt(text, to, secret, length)
        )
          found = to;
      }
    }
    return { found, read };
  }
}

/** A pasted key or list may come back line by line. The host of a URL is no secret, and may be the page's own. */
function partsOf(text: string): string[] {
  const lines = text.includes('\n')
    ? text.split(/\r?\n/).filter(isDistinctive).slice(0, MAX_LOOKED_BACK)
    : [];
  return [text, ...lines]
    .map((part) => part.trim().replace(/^https?:\/\/[^/@]*(\/|$)/, ''))
    .filter((part) => part.length >= MIN_SECRET_CHARS);
}

/** The letters that a secret alone decides, at each of the three places where it can begin within a longer text. */
function inBase64(secret: string): string[] {
  if (secret.length < MIN_START_CHARS || secret.length > MAX_LOOKED_BACK) return [];
  return [0, 1, 2].map((offset) =>
    encodeText(' '.repeat(offset) + secret)
      .slice(offset && offset + 1)
      .replace(/.=+$/, ''),
  );
}

function standsAt(text: string, from: number, to: number, secret: string, reach: Reach): boolean {
  const inNumber = (at: number): boolean => /^\d\d$/.test(text.slice(Math.max(0, at - 1), at + 1));
  if (/^\d+$/.test(secret) && (inNumber(from) || inNumber(to)) && text[from - 3] !== '%') return false;
  if (isDistinctive(secret)) return true;
  if (reach === 'nowhere') return false;
  if (reach === 'as-word' && /^\s?$/.test(text[from - 1] ?? '') && /^\s?$/.test(text[to] ?? '')) return true;
  if (text[from - 1] === '=') return isAt(ENDS_WORD, text, to);
  return isAt(OPENS_VALUE, text, from) && isAt(CLOSES_VALUE, text, to);
}

/** Long texts, such as two JSON files, may well begin alike. */
function startsAt(text: string, to: number, secret: string, length: number): boolean {
  const isEnough = length >= Math.min(Math.max(MIN_START_CHARS, secret.length / 3), MAX_LOOKED_BACK);
  return isEnough && isDistinctive(secret.slice(0, length).trim()) && isAt(ENDS_WORD, text, to);
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
