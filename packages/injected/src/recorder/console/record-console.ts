import type { EntryOf } from '@peek/protocol/entries';
import { redactText } from '@peek/protocol/redact/text';
import { clip } from '@peek/protocol/text';
import type { Context } from '../context';
import { FloodLimit } from '../flood-limit';
import { quietly } from '../scope';
import { formatMessage, MAX_MESSAGE_CHARS, shortArgsOf } from './format-message';
import { isError } from './preview';

type Line = Pick<EntryOf<'console'>, 'level' | 'source'>;

const LEVELS = {
  debug: 'debug',
  log: 'log',
  dir: 'log',
  table: 'log',
  trace: 'log',
  info: 'info',
  warn: 'warn',
  error: 'error',
  assert: 'error',
} as const;
const MAX_STACK_CHARS = 20_000;
const EXTENSION_FRAME = /\n +at [^\n]{0,200}chrome-extension:\/\/[^\n]*/g;

/** Records console output, uncaught errors and unhandled rejections. */
export function recordConsole(context: Context): void {
  const { scope } = context;
  // Errors have a limit of their own, so that chatter cannot crowd them out.
  const lines = new FloodLimit(context, {
    missing: 'console',
    what: 'console lines',
    burst: 5_000,
    perSecond: 100,
  });
  const errors = new FloodLimit(context, { missing: 'console', what: 'errors', burst: 2_000, perSecond: 50 });
  let formatting = false;

  const mask = (text: string, max: number): string =>
    clip(redactText(context.secrets.conceal(text.slice(0, max + 1))), max);

  function add(line: Line, args: unknown[], fallbackStack: () => string | undefined): void {
    const limit = line.level === 'error' ? errors : lines;
    if (!limit.admits()) return;
    if (line.level === 'error') context.tell('error');
    formatting = true;
    quietly(() => {
      const message = mask(formatMessage(args), MAX_MESSAGE_CHARS);
      const own = quietly(() => args.find(isError)?.stack);
      const stack = typeof own === 'string' && own.includes('\n') ? own : fallbackStack();
      limit.charge(message);
      context.outbox.add({
        kind: 'console',
        ...line,
        message,
        shortArgs: shortArgsOf(args, message),
        stack: stack && mask(stack, MAX_STACK_CHARS).replace(EXTENSION_FRAME, ''),
      });
    });
    formatting = false;
    if (line.level === 'error') context.tell('busy', 'error');
  }

  context.when('view', (view) => {
    for (const method of Object.keys(LEVELS) as (keyof typeof LEVELS)[]) {
      const level = LEVELS[method];
      const traced = level === 'error' || level === 'warn' || method === 'trace';
      scope.hook(view.console, method, function around(proceed, args) {
        // A Proxy's trap that logs while we look at it would not have run without us.
        if (formatting) return undefined;
        if (method === 'assert' && args[0]) return proceed();
        const shown = method === 'assert' ? ['Assertion failed:', ...args.slice(1)] : args;
        add({ level, source: 'console' }, shown, () => (traced ? callerStack(around) : undefined));
        return proceed();
      });
    }
  });

  context.listen<ErrorEvent>('error', (event) => {
    // A file that fails to load fires a plain event at its element.
    if (typeof event.message !== 'string' || event.target !== event.currentTarget) return;
    const { error, message, filename, lineno, colno } = event;
    add({ level: 'error', source: 'uncaught' }, [error ?? message], () =>
      filename ? `${message}\n    at ${filename}:${lineno}:${colno}` : undefined,
    );
  });
  context.listen<SecurityPolicyViolationEvent>('securitypolicyviolation', (event) => {
    const { disposition, effectiveDirective, blockedURI, sourceFile, lineNumber, columnNumber } = event;
    if (sourceFile.startsWith('chrome-extension')) return;
    const verb = disposition === 'enforce' ? 'blocked' : 'would block';
    const message = `Content Security Policy: ${effectiveDirective} ${verb} ${blockedURI}`;
    add({ level: disposition === 'enforce' ? 'error' : 'warn', source: 'console' }, [message], () =>
      sourceFile && lineNumber
        ? `${message}\n    at ${sourceFile}:${lineNumber}:${columnNumber || 1}`
        : undefined,
    );
  });
  context.listen<PromiseRejectionEvent>('unhandledrejection', ({ reason }) =>
    add({ level: 'error', source: 'rejection' }, [reason], () => undefined),
  );
}

/** The stack from the page's call on, without the hook's two frames. */
function callerStack(hook: (...args: never[]) => unknown): string | undefined {
  const holder: { stack?: unknown } = {};
  (Error as unknown as { captureStackTrace(holder: object, above: unknown): void }).captureStackTrace(
    holder,
    hook,
  );
  return typeof holder.stack === 'string' ? holder.stack.replace(/\n[^\n]*/, '') : undefined;
}
