/** Replaces a range. The new text takes the line ending of the place where it goes. */
export function splice(text: string, from: number, to: number, inserted = ''): string {
  const ending = (/\r?\n/.exec(text.slice(to)) ?? /\r?\n/.exec(text))?.[0] ?? '\n';
  return text.slice(0, from) + inserted.replaceAll('\n', ending) + text.slice(to);
}

/** Adds lines at the end, which has a line break afterwards only if it had one before. */
export function appendLines(text: string, lines: string): string {
  const ended = text === '' || text.endsWith('\n');
  return splice(text, text.length, text.length, ended ? `${lines}\n` : `\n${lines}`);
}

/** Removes the whole lines that a range touches. */
export function removeLines(text: string, from: number, to: number): string {
  const before = text.slice(0, lineStart(text, from));
  const next = text.indexOf('\n', text.slice(0, to).trimEnd().length);
  return next === -1 ? before.replace(/\r?\n$/, '') : before + text.slice(next + 1);
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

export function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
}
