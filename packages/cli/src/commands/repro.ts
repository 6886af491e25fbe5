import { Command } from 'commander';
import { print, progress } from '../output';
import { type RunOptions, withRunOptions } from '../repro/options';

export const reproCommand = withRunOptions(new Command('repro'))
  .description('Write a Playwright test that fails while the last error happens')
  .option('--out <file>', 'save the test here instead of printing it')
  .option('--verify', 'run the test first (the default on localhost)')
  .option('--no-verify', 'do not run it')
  .action(
    async (sessionId: string, { json, out, ...options }: RunOptions & { out?: string; verify?: boolean }) => {
      const { callTool } = await import('../call-tool');
      const { generatePlaywrightRepro } = await import('@peek/mcp/tools/generate-playwright-repro');
      const { verdictText } = await import('../repro/verdict-text');
      const reply = await callTool(generatePlaywrightRepro, { sessionId, path: out, ...options });
      // Only the test goes to stdout, so that it can be redirected into a file.
      if (!json && !out) progress(verdictText(reply));
      print({ json }, reply, () =>
        out ? `${verdictText(reply)}\nSaved as ${reply.path}` : reply.code.trimEnd(),
      );
    },
  );
