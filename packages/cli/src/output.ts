import { stripVTControlCharacters, styleText } from 'node:util';
import { Option } from 'commander';

/** Bold, dim and the colours of text. Other styles could hide some. */
const OWN_STYLES = /^\[(1|2|22|3[1-69]|90)m$/;

export interface OutputOptions {
  json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

/** A command's result, on stdout: `data` under `--json`, otherwise what `text` makes of it. */
export function print({ json }: OutputOptions, data: object, text: () => string): void {
  process.stdout.write(
    `${json ? printableCode(JSON.stringify({ ...data, images: undefined }, null, 2)) : printable(text())}\n`,
  );
}

/** Goes to stderr, so that stdout holds the result alone. */
export function progress(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function style(format: Parameters<typeof styleText>[0], text: string): string {
  return hasColours() ? styleText(format, text) : text;
}

/** Lines up cells in columns. */
export function table(rows: string[][]): string {
  const widthOf = (cell = ''): number => stripVTControlCharacters(cell).length;
  const widths = (rows[0] ?? []).map((_cell, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function hasColours(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** A page's title or error could otherwise move the cursor, retitle the terminal or write to the clipboard. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}(\[\d{1,2}m)?/gu, (control, colour = '') =>
    OWN_STYLES.test(colour) && control.startsWith('\u001b') && hasColours() ? control : '',
  );
}

/** JSON and JavaScript leave these control characters bare in their strings, and read them the same when escaped. */
export function printableCode(code: string): string {
  return code.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
