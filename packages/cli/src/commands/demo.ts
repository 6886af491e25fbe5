import { Command } from 'commander';

export const demoCommand = new Command('demo')
  .description('Record a bug in a bundled shop, then explain it, test it, verify its fix and check the page')
  .option('--headless', 'show no window (the default where there is no display)')
  .action(async ({ headless = false }: { headless?: boolean }) => {
    const { runDemo } = await import('../demo/run-demo');
    await runDemo(headless);
  });
