import { MAX_VALUES, tooLarge } from './limits';

/** A parsed object takes some 60 bytes however short its text. The shortest that rrweb writes in bulk has 22 characters. */
const MIN_CHARS_PER_CONTAINER = 8;
/** Fewer do no harm, however dense. */
const HARMLESS_CONTAINERS = 100_000;

const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const QUOTE = 0x22;
const BRACE = 0x7b;
const BRACKET = 0x5b;

/** Refuses, before it is parsed, the JSON of a file that would take far more memory than its length suggests. */
export class ValueCounter {
  private chars = 0;
  private containers = 0;

  /** About how many values the file's next item holds, or the start of it. */
  count(json: string): number {
    let values = 0;
    for (let at = 0; at < json.length; at++) {
      const code = json.charCodeAt(at);
      if (code === QUOTE) {
        for (at++; at < json.length && json.charCodeAt(at) !== QUOTE; at++)
          if (json.charCodeAt(at) === BACKSLASH) at++;
      } else if (code === COMMA || code === BRACE || code === BRACKET) {
        if (code !== COMMA) this.containers++;
        if (++values > MAX_VALUES) throw tooLarge(`One event holds over ${MAX_VALUES / 1e6} million values`);
      }
    }
    this.chars += json.length;
    if (this.containers > HARMLESS_CONTAINERS && this.containers * MIN_CHARS_PER_CONTAINER > this.chars)
      throw tooLarge(
        `The file holds over ${HARMLESS_CONTAINERS.toLocaleString('en-US')} nearly empty objects or lists`,
      );
    return values;
  }
}

/** An unfinished item is counted each time that it has doubled, so that a hostile one is refused long before its end. */
export function hasDoubled(lengthBefore: number, length: number): boolean {
  return lengthBefore > 0 && Math.clz32(length) < Math.clz32(lengthBefore);
}
