export interface Insertion {
  at: number;
  text: string;
}

/** Text to put into a script. Nothing is removed and no line is added, so a place in the result leads back to the script. */
export class Insertions {
  private readonly all: Insertion[] = [];

  /** Two at one place keep their order. The text may be set later, once what it opens is known. */
  add(at: number | null | undefined, text = ''): Insertion {
    const insertion = { at: at ?? 0, text };
    this.all.push(insertion);
    return insertion;
  }

  applyTo(script: string, [open, close]: readonly [string, string] = ['', '']): string {
    this.all.sort((a, b) => a.at - b.at);
    let [result, copied] = ['', 0];
    for (const insertion of this.all) {
      if (insertion.text) insertion.text = open + insertion.text + close;
      result += script.slice(copied, insertion.at) + insertion.text;
      copied = insertion.at;
    }
    return result + script.slice(copied);
  }

  /** The offset in the script that a column of the result stands for, on the line that begins at `lineStart`. */
  originalOffset(lineStart: number, column: number): number {
    let offset = lineStart + column;
    for (const { at, text } of this.all) {
      if (at < lineStart) continue;
      if (at > offset) break;
      offset = Math.max(at, offset - text.length);
    }
    return offset;
  }
}
