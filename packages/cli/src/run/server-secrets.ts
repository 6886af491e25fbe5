import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSecret } from '@peek/protocol/redact/names';
import { unquote } from '@peek/protocol/redact/quotes';
import { parse } from 'dotenv';

/** A shorter value, such as `test`, is in much output by chance. */
const MIN_CHARS = 6;

/** The secrets that a server is given, in its environment and its `.env` files, which it may print under any name. */
export function serverSecrets(dir: string): string[] {
  const files = readdirSync(dir, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^\.env(\.|$)/.test(file.name) && !/example|sample/.test(file.name),
  );
  const settings = [
    process.env,
    ...files.map(({ name }) => parse(new TextDecoder().decode(readFileSync(join(dir, name))))),
  ];
  return settings
    .flatMap((values) => Object.entries(values))
    .flatMap(([name, value = '']) =>
      isSecret(name, value) && !/^(OLD)?PWD$|SOCK/.test(name)
        ? value
        : (/:\/\/[^\s:/]*:([^\s@]+)@/.exec(value)?.[1] ?? []),
    )
    .filter((value) => value.length >= MIN_CHARS);
}

/** The values under secret names in a request's body: JSON, a form or a multipart one. */
export function sentSecrets(body: string): string[] {
  const fields = [
    ...[...body.matchAll(/"([\w.-]{1,100})"\s*:\s*"((?:[^"\\]|\\.)*)"/g)].map(([, name, value = '']) => [
      name,
      unquote(value),
    ]),
    ...[...body.matchAll(/name="([^"]{1,100})"\r\n\r\n(.*)/g)].map(([, name, value]) => [name, value]),
    ...(/^[\w%.$[\]-]+=/.test(body) ? new URLSearchParams(body) : []),
  ];
  return fields.flatMap(([name = '', value = '']) => (value && isSecret(name, value) ? value : []));
}
