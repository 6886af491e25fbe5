import { messageOf, PeekError } from '@peek/protocol/errors';
import { storageFault } from '@peek/store/storage-fault';
import { CommanderError } from 'commander';
import { type OutputOptions, print, progress } from './output';

/** Says what went wrong and what to do next: on stderr or, under `--json`, on stdout in the shape of a tool's failure. */
export function reportFailure(error: unknown, options: OutputOptions): void {
  const { message, code, next, details } = explain(error);
  process.exitCode = code === 'cancelled' ? 130 : 1;
  if (options.json) {
    print(options, { summary: message, code, next, ...details }, () => message);
    return;
  }
  const lists = Object.values(details).flatMap((value) => (Array.isArray(value) ? value : []));
  const items = lists
    .filter((item) => !Buffer.isBuffer(item?.data))
    .map((item) => `  ${typeof item === 'string' ? item : JSON.stringify(item)}`);
  progress([message, ...items, next].join('\n'));
}

function explain(error: unknown): PeekError {
  const known = error instanceof PeekError ? error : storageFault(error);
  if (known) return known;
  if (error instanceof CommanderError)
    return new PeekError('invalid_argument', error.message, 'Add --help to see what the command takes.');
  if (error instanceof Error && 'syscall' in error)
    return new PeekError('system_error', error.message, 'Check that it exists and that you may use it.');
  return new PeekError(
    'internal_error',
    `peek failed unexpectedly: ${(error instanceof Error && error.stack) || messageOf(error)}`,
    'Run `peek status` to test the set-up. If all is well there, this is a fault in peek.',
  );
}
