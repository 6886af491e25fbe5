import { PeekError } from '@peek/protocol/errors';

/** The name under which something is filed in PEEK_HOME. Names ignore case, as some file systems do. */
export function storedName(name: string, what: string, hint = ''): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N} ._@-]{0,59}$/u.test(name)) return name.normalize().toLowerCase();
  throw new PeekError(
    'invalid_argument',
    `"${name}" cannot name a ${what}.`,
    `Use up to 60 letters, digits, spaces, dots, dashes and underscores.${hint}`,
  );
}
