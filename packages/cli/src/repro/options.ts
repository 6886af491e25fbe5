import { basename } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { positiveInteger } from '../options';
import { jsonOption, type OutputOptions } from '../output';

export interface SubjectOptions extends OutputOptions {
  errorId?: string;
  from?: number;
  to?: number;
}

export interface RunOptions extends SubjectOptions {
  expect?: Record<string, unknown>[];
  edits?: Record<string, unknown>[];
  files?: Record<string, string>;
  baseUrl?: string;
  project?: string;
  storageState?: string;
  network?: 'live' | 'recorded';
  allowDestructive?: boolean;
}

export function withSubjectOptions(command: Command): Command {
  return command
    .argument('[id]', 'a session id, a unique prefix, or latest', 'latest')
    .option(
      '--error-id <id>',
      'a problem or a mark (default: what was marked, else what followed the latest actions)',
    )
    .option('--from <ts>', 'start at this time, in epoch milliseconds', positiveInteger)
    .option('--to <ts>', 'end at this time', positiveInteger)
    .addOption(jsonOption());
}

export function withRunOptions(command: Command): Command {
  return withSubjectOptions(command)
    .option(
      '--expect <json>',
      'what should be true after the last step: a condition, or a list of them',
      jsonList('{"kind":"text_equals","selector":"#total","expected":"200"}'),
    )
    .option('--edits <json>', 'a repair to one step, or a list of them', jsonList('{"step":3,"skip":true}'))
    .option('--files <name=path>', 'the file to upload for a recorded name; can be repeated', namedPath)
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

function jsonList(example: string) {
  return (json: string, earlier: unknown[] = []): unknown[] => {
    try {
      return [...earlier, JSON.parse(json)].flat();
    } catch {
      throw new InvalidArgumentError(`Give JSON, such as ${example}.`);
    }
  };
}

/** A path alone stands for the upload of its own name. */
function namedPath(given: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name = basename(given), path = given] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  return { ...earlier, [name]: path };
}
