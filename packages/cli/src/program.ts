import { VERSION } from '@peek/protocol/version';
import { Command, CommanderError } from 'commander';
import { auditCommand } from './commands/audit';
import { callCommand } from './commands/call';
import { checkCommand } from './commands/check';
import { demoCommand } from './commands/demo';
import { initCommand } from './commands/init';
import { mcpCommand } from './commands/mcp';
import { openCommand } from './commands/open';
import { reproCommand } from './commands/repro';
import { rerunCommand } from './commands/rerun';
import { runCommand } from './commands/run';
import { serveCommand } from './commands/serve';
import { sessionsCommand } from './commands/sessions';
import { statusCommand } from './commands/status';
import { traceCommand } from './commands/trace';
import { viewCommand } from './commands/view';
import { whyCommand } from './commands/why';
import { reportFailure } from './report-failure';

/** A command's file declares it, and imports what it runs only when it runs. */
export function createProgram(): Command {
  return new Command('peek')
    .description('Records your browser, so that your coding agent can see what broke.')
    .version(VERSION)
    .enablePositionalOptions()
    .addCommand(initCommand)
    .addCommand(openCommand)
    .addCommand(demoCommand)
    .addCommand(runCommand)
    .addCommand(whyCommand)
    .addCommand(reproCommand)
    .addCommand(traceCommand)
    .addCommand(rerunCommand)
    .addCommand(statusCommand)
    .addCommand(mcpCommand)
    .addCommand(serveCommand)
    .addCommand(sessionsCommand)
    .addCommand(viewCommand)
    .addCommand(checkCommand)
    .addCommand(auditCommand)
    .addCommand(callCommand);
}

export async function runCli(argv: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', ignoreClosedPipe);
  try {
    await throwOnMisuse(createProgram()).parseAsync(argv);
  } catch (error) {
    const printedHelp = error instanceof CommanderError && /help|version/.test(error.code);
    if (printedHelp) process.exitCode = error.exitCode;
    else reportFailure(error, { json: argv.includes('--json') });
  }
}

/** Commander would print and exit by itself; a mistyped flag is reported like any other failure instead. */
function throwOnMisuse(command: Command): Command {
  for (const subcommand of command.commands) throwOnMisuse(subcommand);
  return command.exitOverride().configureOutput({ outputError: () => {} });
}

/** A reader such as `head` may leave once it has seen enough. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
