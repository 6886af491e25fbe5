import { Command } from 'commander';
import { reportFailure } from '../report-failure';

export const callCommand = new Command('call')
  .description('Run any tool once, and print the JSON that an agent would get')
  .argument('<tool>', 'its name, such as get_session_summary')
  .argument('[json]', 'its arguments as a JSON object, or - to read them from stdin')
  .option('--json', 'the default')
  .action(async (name: string, json: string | undefined) => {
    const { callByName } = await import('../call-by-name');
    await callByName(name, json).catch((error) => reportFailure(error, { json: true }));
  });
