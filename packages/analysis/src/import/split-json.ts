import { clip } from '@peek/protocol/text';
import { MAX_DEPTH, MAX_VALUE_CHARS, tooLarge, unreadable } from './limits';
import { hasDoubled, ValueCounter } from './value-counter';

export interface JsonItem {
  text: string;
  /** The top-level object's key under which its list stood, if any. */
  under?: string;
}

const IN_STRING = /["\\]/g;
const IN_ITEM = /["[\]{}]/g;
const BETWEEN_ITEMS = /[^\s,]/g;
const LINE_END = /\n/g;

/**
 * Cuts a stream of JSON into items without parsing it: the elements of top-level lists, the elements
 * of the lists directly inside a top-level object, and top-level values that hold no such list. So an
 * array, JSON Lines and a wrapping object all come out alike, with memory bounded by one item.
 */
export class JsonSplitter {
  /** The containers that are open around items, outermost first. */
  private readonly outer: ('[' | '{')[] = [];
  /** How deep the scan is inside the current item, or inside a wrapper's value that is no list. */
  private depth = 0;
  private inString = false;
  private escaped = false;
  private inComment = false;
  /** The current item's text so far; or a top-level object's, while it may yet be an item itself. */
  private held: string | undefined;
  private under: string | undefined;
  private isWrapper = false;

  *push(piece: string): Generator<JsonItem> {
    let from = 0;
    const take = (end: number): string => {
      const text = (this.held ?? '') + piece.slice(from, end);
      this.held = undefined;
      return text;
    };
    const hold = (start: number): void => {
      this.held = '';
      from = start;
    };

    for (let at = this.next(piece, 0); at >= 0; at = this.next(piece, at + 1)) {
      const char = piece[at];
      const inObject = this.outer.at(-1) === '{';
      if (this.inComment) this.inComment = false;
      else if (this.inString) {
        if (char === '\\') this.escaped = true;
        else this.inString = false;
        if (!this.inString && this.depth === 0 && !inObject) yield { text: take(at + 1), under: this.under };
      } else if (char === '"') {
        this.inString = true;
        if (this.depth === 0 && !inObject) hold(at);
      } else if (this.depth > 0) {
        this.depth += char === '[' || char === '{' ? 1 : -1;
        if (this.depth > MAX_DEPTH) throw tooLarge(`The JSON nests more than ${MAX_DEPTH} levels deep`);
        if (this.depth === 0 && !inObject) yield { text: take(at + 1), under: this.under };
      } else if (char === '{') {
        if (!inObject) hold(at);
        if (this.outer.length > 0) this.depth = 1;
        else this.outer.push('{');
      } else if (char === '[') {
        if (inObject) {
          this.under = /"([^"]*)"\s*:\s*$/.exec(take(at).slice(-200))?.[1] ?? '';
          this.isWrapper = true;
        }
        if (this.outer.push('[') > MAX_DEPTH)
          throw tooLarge(`The JSON nests more than ${MAX_DEPTH} levels deep`);
      } else if (char === ']' || char === '}') {
        if (this.outer.pop() !== (char === ']' ? '[' : '{'))
          throw unreadable(`The file is not valid JSON: a "${char}" closes nothing.`);
        if (this.outer.at(-1) === '{') hold(at + 1);
        if (char === '}') {
          const text = take(at + 1);
          if (!this.isWrapper) yield { text };
          this.under = undefined;
          this.isWrapper = false;
        }
      } else if (char === '/' || char === '#') this.inComment = true;
      else if (this.outer.length === 0)
        throw unreadable(
          `The file is not JSON: it has ${JSON.stringify(clip(piece.slice(at, at + 40), 30))} where a value should start.`,
        );
    }

    if (this.held === undefined) return;
    const before = this.held.length;
    this.held += piece.slice(from);
    if (this.held.length > MAX_VALUE_CHARS) throw tooLarge('One event is over 128 MiB');
    if (hasDoubled(before, this.held.length)) new ValueCounter().count(this.held);
  }

  end(): void {
    if (this.outer.length > 0 || this.inString)
      throw unreadable(
        'The file is truncated: its JSON ends in the middle of a value.',
        'Copy, download or export it again.',
      );
  }

  /** The next character that matters, or -1. */
  private next(piece: string, start: number): number {
    const skip = this.escaped && start < piece.length;
    if (skip) this.escaped = false;
    const between = this.depth === 0 && this.outer.at(-1) !== '{';
    const pattern = this.inComment ? LINE_END : this.inString ? IN_STRING : between ? BETWEEN_ITEMS : IN_ITEM;
    pattern.lastIndex = skip ? start + 1 : start;
    return pattern.test(piece) ? pattern.lastIndex - 1 : -1;
  }
}
