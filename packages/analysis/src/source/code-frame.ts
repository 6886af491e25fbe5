import { redactCode } from '@peek/protocol/redact/script';

const LINES_BEFORE = 3;
const LINES_AFTER = 2;
const MAX_LINE_CHARS = 160;

/**
 * Numbered lines around a place, which is marked. A minified line is cut to the part around the column. They are
 * masked here too, for a script that an earlier peek stored.
 */
export function codeFrame(lines: readonly string[], line: number, column: number): string | undefined {
  const marked = lines[line - 1];
  if (marked === undefined) return undefined;
  const minified = marked.length > MAX_LINE_CHARS * 3;
  const first = minified ? line : Math.max(1, line - LINES_BEFORE);
  const shown = lines.slice(first - 1, minified ? line : line + LINES_AFTER);
  const width = String(first + shown.length - 1).length;
  return shown
    .map(redactCode)
    .map((text, index) => {
      const isMarked = first + index === line;
      const start = isMarked && text.length > MAX_LINE_CHARS ? Math.max(0, column - MAX_LINE_CHARS / 2) : 0;
      const end = start + MAX_LINE_CHARS;
      const part = `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
      return `${isMarked ? '>' : ' '} ${String(first + index).padStart(width)} | ${part}`.trimEnd();
    })
    .join('\n');
}
