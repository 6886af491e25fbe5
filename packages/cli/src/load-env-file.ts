import { readFileSync, statSync } from 'node:fs';
import { PeekError } from '@peek/protocol/errors';
import { parse } from 'dotenv';

/** The file may be an app's too, whose secrets have no business in a browser's environment. */
const OWN = /^(PEEK_\w+|OTEL_\w+|PORT)$/i;

/** Adds peek's settings from a file to the environment, which wins where it has a value. */
export function loadEnvFile(path: string, env = process.env): void {
  // Python's virtual environments are often folders of this name.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0')) throw invalid(`${path} is not saved as UTF-8.`, 'Save it as UTF-8.');
  const values = parse(text);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, name = '', rest = ''] = /^\s*(?:export\s+|set\s+|\$env:)?(\w+)(.*)/i.exec(line) ?? [];
    if (!OWN.test(name)) continue;
    const where = `${name} on line ${index + 1} of ${path}`;
    if (!(name in parse(line))) throw invalid(`${where} cannot be read.`, `Write it as ${name}=value.`);
    // Docker Compose and shells keep such a # and what follows, and dotenv drops them.
    if (/^\s*=\s*[^\s'"`#]*[^\s'"`]#|^\s*=#/.test(rest))
      throw invalid(`${where} has a # that may or may not begin a comment.`, 'Put the value in quotes.');
  }
  for (const [name, value] of Object.entries(values)) if (OWN.test(name)) env[name.toUpperCase()] ||= value;
}

function invalid(message: string, next: string): PeekError {
  return new PeekError('invalid_setting', message, next);
}
