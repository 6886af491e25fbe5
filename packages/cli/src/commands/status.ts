import { Command } from 'commander';
import { jsonOption, type OutputOptions } from '../output';

export const statusCommand = new Command('status')
  .alias('doctor')
  .description('Test every hop from the browser to the agent; exits with 1 if one is down')
  .addOption(jsonOption())
  .action(async (options: OutputOptions) => {
    const { status } = await import('../setup/status');
    await status(options);
  });
