import { Command } from 'commander';

export const openCommand = new Command('open')
  .description("Start a browser on peek's own profile, with the extension loaded")
  .argument('[url]', 'the page to open, such as localhost:3000')
  .option('--headless', 'show no window; stop it with Ctrl-C')
  .action(async (url: string | undefined, { headless = false }: { headless?: boolean }) => {
    const { openOwnBrowser } = await import('../open-own-browser');
    await openOwnBrowser(url, headless);
  });
