import { redactHeaders } from '@peek/protocol/redact/headers';
import { MASK } from '@peek/protocol/redact/mask';
import { isSecret } from '@peek/protocol/redact/names';
import { quietly } from '../scope';
import { preview } from './preview';

export const MAX_MESSAGE_CHARS = 10_000;
const MAX_ARGUMENTS = 30;
const MAX_SHORT_CHARS = 12;

/** Console arguments as one line, with `%s` and its kin filled in as DevTools does. */
export function formatMessage(args: unknown[]): string {
  const rest = args.slice(0, MAX_ARGUMENTS);
  const parts: string[] = [];
  if (typeof rest[0] === 'string') {
    const template = textOf(rest.shift());
    parts.push(
      template.replace(/%[sdifoOc]/g, (specifier) => {
        if (rest.length === 0) return specifier;
        const value = rest.shift();
        return specifier === '%c' ? '' : textOf(value);
      }),
    );
  }
  for (const value of rest) {
    const text = textOf(value);
    // As in `console.log('token', token)`.
    const labelled =
      typeof value === 'string' && /^\S{6}\S*$/.test(text) && !/^[A-Z]?[a-z]{1,15}$/.test(text);
    parts.push(labelled && isSecret(parts.at(-1) ?? '', text) ? MASK : text);
  }
  return concealCookies(parts.join(' '));
}

/** The arguments that stand in a masked message as short words. Only here is it known that each was a whole value. */
export function shortArgsOf(args: unknown[], message: string): string[] | undefined {
  const short = args
    .slice(0, MAX_ARGUMENTS)
    .flatMap((arg) => (typeof arg === 'string' || typeof arg === 'number' ? String(arg) : []))
    .filter((arg) => arg.length <= MAX_SHORT_CHARS && message.includes(arg));
  return args.length > 1 && short.length > 0 ? short : undefined;
}

/** In `console.log(document.cookie)`, nothing says that these are cookies. */
function concealCookies(message: string): string {
  const cookie = message.includes('=') && quietly(() => document.cookie);
  return cookie ? message.replaceAll(cookie, () => redactHeaders({ cookie }).cookie ?? MASK) : message;
}

function textOf(value: unknown): string {
  // One character over the limit lets the cut be marked later.
  return (typeof value === 'string' ? value : preview(value)).slice(0, MAX_MESSAGE_CHARS + 1);
}
