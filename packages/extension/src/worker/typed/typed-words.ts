import { redactFieldValue } from '@peek/protocol/redact/fields';
import { blankOut } from '@peek/protocol/redact/mask';
import { decode } from '@peek/protocol/redact/url';
import { LRUCache } from 'lru-cache';

const FILTER_BITS = 2 ** 20;
const MAX_DRAFTS = 5_000;
/** The first letters of a finished word, such as "a" and "add" of "address", are other words far more often than that one. */
const MIN_KEPT_START = 4;
const START_KEPT_MS = 30_000;
/** Scripts that leave no space between words count letter by letter. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{Extended_Pictographic}';
/** Its first two choices are no words: a mask, and the escape before the first word of a line. */
const WORD = new RegExp(
  `\\[redacted\\]|\\\\[nrt]|[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]){1,200}`,
  'gu',
);
/** Part of a URL, wherever it stands. */
const ENCODED = /(?<![\w%])\w{0,200}%[\dA-F]{2}[\w%]{0,2000}/g;
/** A phone number or an amount, as an app formats it. */
const GROUPED_DIGITS = /(?<!\d)\d{1,6}(?:[ ().,'-]{1,2}\d{2,6}){1,6}/g;
const BASE64 = /(?<![\w+])[A-Za-z\d+]{8,2000}={0,2}/g;

/** The words that were typed on one site under "Mask all typing". */
export class TypedWords {
  /** Each keystroke's words. They stay in memory, since a chain of growing words would give itself away even as hashes. */
  private readonly drafts: Set<string>;
  /** One bit for each finished word. It holds no text and never forgets: as it fills, it masks more. */
  private readonly filter = new Uint8Array(FILTER_BITS / 8);

  /** A search for a word's first letters may be told of only after the word is finished. */
  private readonly starts = new LRUCache<string, true>({ max: MAX_DRAFTS, ttl: START_KEPT_MS });

  constructor(drafts: string[] = [], filter = '') {
    this.drafts = new Set(drafts);
    const bytes = atob(filter);
    for (let at = 0; at < bytes.length; at++) this.filter[at] = bytes.charCodeAt(at);
  }

  get savedDrafts(): string[] {
    return [...this.drafts];
  }

  get savedFilter(): string {
    return btoa(Array.from(this.filter, (byte) => String.fromCharCode(byte)).join(''));
  }

  /** Returns whether any word was new. */
  addDraft(text: string): boolean {
    const added = wordsOf(text).filter((word) => !this.drafts.has(word));
    for (const old of this.drafts) if (this.drafts.size > MAX_DRAFTS) this.drafts.delete(old);
    for (const word of added) this.drafts.add(word);
    return added.length > 0;
  }

  /** The same. Even a hash of a card number or a token does not belong on the disk, so those stay drafts. */
  addFinished(text: string): boolean {
    const words = wordsOf(redactFieldValue(text, true));
    const added = words.filter((word) => !this.isFinished(word));
    for (const word of added) {
      const bit = bitOf(word);
      this.filter[bit >> 3] = (this.filter[bit >> 3] ?? 0) | (1 << (bit & 7));
    }
    for (const word of words)
      for (let end = 1; end < MIN_KEPT_START; end++)
        if (this.drafts.delete(word.slice(0, end))) this.starts.set(word.slice(0, end), true);
    return added.length > 0;
  }

  readonly conceal = (text: string): string => {
    const unless = (read: (spelled: string) => string) => (spelled: string) => {
      const plain = read(spelled);
      return this.concealWords(plain) === plain ? spelled : blankOut(spelled);
    };
    const numbers = text.replace(
      GROUPED_DIGITS,
      unless((digits) => digits.replace(/\D/g, '')),
    );
    return this.concealWords(numbers).replace(ENCODED, unless(decode)).replace(BASE64, unless(textOfBase64));
  };

  private concealWords(text: string): string {
    if (text.length < MIN_KEPT_START && this.starts.has(fold(text))) return blankOut(text);
    return text.replace(WORD, (spelled) => {
      const word = fold(spelled);
      return isWord(spelled) && (this.drafts.has(word) || this.isFinished(word))
        ? blankOut(spelled)
        : spelled;
    });
  }

  private isFinished(word: string): boolean {
    const bit = bitOf(word);
    return ((this.filter[bit >> 3] ?? 0) & (1 << (bit & 7))) !== 0;
  }
}

function textOfBase64(spelled: string): string {
  const bare = spelled.replace(/=+$/, '');
  const text = bare.length % 4 === 1 ? '' : atob(bare);
  return /^[ -~]+$/.test(text) ? text : '';
}

function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).filter(isWord).map(fold);
}

function isWord(match: string): boolean {
  return !match.startsWith('[') && !match.startsWith('\\');
}

/** An app may change a word's case, or drop its accents for a slug. */
function fold(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

/** FNV-1a, folded. */
function bitOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return ((hash >>> 20) ^ hash) & (FILTER_BITS - 1);
}
