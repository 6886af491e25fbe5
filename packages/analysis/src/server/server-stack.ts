import type { ServerLine } from '@peek/protocol/entries';
import { parseStack } from '@peek/protocol/stack';

export type ServerFrame = ServerLine['frames'][number];

const MAX_LINE_CHARS = 2_000;

const PYTHON = /^[\s|]*File "(?<file>[^"]+)", line (?<line>\d+)(?:, in (?<name>\S+))?/;
const JAVA =
  /^\s+at (?:[\w.@-]*\/)*(?<owner>[\w$.]+)\.(?<name>[\w$<>]+)\((?<file>[\w$]+\.(?:java|kt|scala|groovy)):(?<line>\d+)\)/;
const RUBY =
  /^\s*(?:from )?(?<file>(?:[A-Z]:)?[^\s:][^:]*\.(?:rb|erb|ru|rake|haml|slim)):(?<line>\d+)(?::in [`'](?<name>[^']*)')?/;
const GO = /^\s+(?<file>\S.*\.go):(?<line>\d+)(?: \+0x[\da-f]+)?$/;
const PHP_CALL = /#\d+ (?<file>\S.*?\.php)\((?<line>\d+)\)/;
const PHP_THROW = / (?:in|at) (?<file>(?:[A-Z]:)?[\\/][^:]*?\.php)(?::| on line )(?<line>\d+)/;

/** The frames of the stack traces in some output, innermost first, as Node, Python, Ruby, Java, Go and PHP print them. */
export function serverFrames(text: string): ServerFrame[] {
  const lines = text.split('\n').filter((line) => line.length <= MAX_LINE_CHARS);
  let frames: ServerFrame[] = [];
  /** Where the present Python traceback's frames go. It prints the innermost last. */
  let traceback = 0;
  for (const [at, line] of lines.entries()) {
    if (line.includes('Traceback (most recent call last)')) traceback = frames.length;
    const match = [PYTHON, JAVA, RUBY, GO, PHP_CALL, PHP_THROW].map((pattern) => pattern.exec(line));
    const { file, line: number, name, owner } = match.find(Boolean)?.groups ?? {};
    if (!file) {
      // Node adds an error's fields after its last frame.
      for (const { url, ...frame } of parseStack(line.replace(/ \{$/, '')))
        frames.push({ file: url, ...frame });
      continue;
    }
    const frame = { file, line: Number(number), function: name };
    if (match[0]) frames.splice(traceback, 0, frame);
    else if (owner) frames.push({ ...frame, file: owner.replace(/[^.]*$/, '').replaceAll('.', '/') + file });
    else if (match[3])
      frames.push({ ...frame, function: /([\w.()*]+)\([^()]*\)$/.exec(lines[at - 1] ?? '')?.[1] });
    else frames.push(frame);
  }
  // Java prints the root cause last.
  const cause = text.lastIndexOf('\nCaused by: ');
  if (cause >= 0) frames = [...serverFrames(text.slice(cause + 1)), ...frames];
  return frames;
}
