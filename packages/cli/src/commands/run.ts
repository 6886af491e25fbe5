import { Command } from 'commander';

export const runCommand = new Command('run')
  .description(
    'Run a dev server as it runs alone, and keep its output beside the recordings; exits as the server does',
  )
  .argument('<command...>', 'the command, after --, such as: peek run -- npm run dev')
  .passThroughOptions()
  .action(async (command: string[]) => {
    const { runServer } = await import('../run/run-server');
    await runServer(command);
  });
