import { isCancel } from '@clack/prompts';
import { PeekError } from '@peek/protocol/errors';
import type { OutputOptions } from './output';

export function canAsk({ json }: OutputOptions): boolean {
  return !json && Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** A prompt's value, unless the user left it with Ctrl-C or Escape. */
export function answer<T>(given: T): Exclude<T, symbol> {
  if (isCancel(given)) throw cancelled();
  return given as Exclude<T, symbol>;
}

export function cancelled(): PeekError {
  return new PeekError('cancelled', 'Nothing was changed.', 'Run it again when you are ready.');
}
