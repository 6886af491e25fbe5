import { Command } from 'commander';
import { forceOption } from '../options';
import { print, progress } from '../output';
import { type RunOptions, withRunOptions } from '../repro/options';

type ReproOptions = RunOptions & { out?: string; force?: boolean; verify?: boolean };

export const reproCommand = withRunOptions(new Command('repro'))
  .description('Write a Playwright test that fails while the recorded bug happens')
  .option('--out <file>', 'save the test here instead of printing it')
  .addOption(forceOption())
  .option('--verify', 'run the test first (the default on localhost)')
  .option('--no-verify', 'do not run it')
  .action(async (sessionId: string, { json, out, force, ...options }: ReproOptions) => {
    const { callTool } = await import('../call-tool');
    const { generatePlaywrightRepro } = await import('@peek/mcp/tools/generate-playwright-repro');
    const { verdictText } = await import('../repro/verdict-text');
    const reply = await callTool(generatePlaywrightRepro, {
      sessionId,
      path: out,
      overwrite: force,
      ...options,
    });
    // Only the test goes to stdout, so that it can be redirected into a file.
    if (!json && !out) progress(verdictText(reply));
    print({ json }, reply, () =>
      out ? `${verdictText(reply)}\nSaved as ${reply.path}` : reply.code.trimEnd(),
    );
  });
