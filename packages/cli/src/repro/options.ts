import { type Command, Option } from 'commander';
import { positiveInteger } from '../options';
import { jsonOption, type OutputOptions } from '../output';

export interface SubjectOptions extends OutputOptions {
  errorId?: string;
  from?: number;
  to?: number;
}

export interface RunOptions extends SubjectOptions {
  baseUrl?: string;
  project?: string;
  storageState?: string;
  network?: 'live' | 'recorded';
  allowDestructive?: boolean;
}

export function withSubjectOptions(command: Command): Command {
  return command
    .argument('[id]', 'a session id, a unique prefix, or latest', 'latest')
    .option('--error-id <id>', 'an error or a failed request (default: the last error)')
    .option('--from <ts>', 'start at this time, in epoch milliseconds', positiveInteger)
    .option('--to <ts>', 'end at this time', positiveInteger)
    .addOption(jsonOption());
}

export function withRunOptions(command: Command): Command {
  return withSubjectOptions(command)
    .option('--base-url <url>', 'where the app runs now')
    .option('--project <name>', 'run at the address of this project, with its login')
    .option('--storage-state <file>', 'a Playwright state file to log in with')
    .addOption(
      new Option('--network <mode>', 'default: live on localhost, recorded elsewhere').choices([
        'live',
        'recorded',
      ]),
    )
    .option('--allow-destructive', 'repeat steps such as Delete or Pay');
}
