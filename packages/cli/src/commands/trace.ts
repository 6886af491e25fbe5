import type { Logpoint } from '@peek/repro/trace/logpoints';
import { Command, InvalidArgumentError } from 'commander';
import { commaList, positiveInteger } from '../options';
import { print } from '../output';
import { type RunOptions, withRunOptions } from '../repro/options';

interface TraceOptions extends RunOptions {
  selector?: string;
  ts?: number;
  log?: Logpoint[];
  coverage?: string[];
}

export const traceCommand = withRunOptions(new Command('trace'))
  .description(
    'Repeat the steps with probes, and print the code behind the symptom; exits with 1 if the run diverged',
  )
  .option('--selector <css>', 'the element that is wrong (default: the marked one)')
  .option('--ts <ts>', 'when it was wrong, in epoch milliseconds', positiveInteger)
  .option(
    '--log <file:line:expression>',
    'print a value each time that a line runs; can be repeated',
    logpoint,
  )
  .option('--coverage <files>', 'print which lines of these files ran in the last step', commaList)
  .action(async (sessionId: string, { json, log, ...options }: TraceOptions) => {
    const { callTool } = await import('../call-tool');
    const { traceCause } = await import('@peek/mcp/tools/trace-cause');
    const { traceText } = await import('../repro/trace-text');
    const reply = await callTool(traceCause, { sessionId, logpoints: log, ...options });
    print({ json }, reply, () => traceText(reply));
    if (reply.verdict === 'diverged') process.exitCode = 1;
  });

function logpoint(given: string, earlier: Logpoint[] = []): Logpoint[] {
  const [, file, line, expression] = /^(.+?):(\d+):(.+)$/s.exec(given) ?? [];
  if (!file || !expression)
    throw new InvalidArgumentError('Give FILE:LINE:EXPRESSION, such as src/cart.js:12:total.');
  return [...earlier, { file, line: Number(line), expression }];
}
