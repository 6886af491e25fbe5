import { PeekError } from '@peek/protocol/errors';
import { VERSION } from '@peek/protocol/version';
import { Command } from 'commander';
import { mcpCommand } from './commands/mcp';

/** A command's file declares it, and imports what it runs only when it runs. */
export function createProgram(): Command {
  return new Command('peek')
    .description('Records your browser, so that your coding agent can see what broke.')
    .version(VERSION)
    .addCommand(mcpCommand);
}

export async function runCli(argv: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof PeekError)) throw error;
    console.error(`${error.message}\n${error.next}`);
    process.exitCode = 1;
  }
}
