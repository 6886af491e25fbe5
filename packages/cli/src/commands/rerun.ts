import { Command } from 'commander';
import { commaList } from '../options';
import { print } from '../output';
import { type RunOptions, withRunOptions } from '../repro/options';

export const rerunCommand = withRunOptions(new Command('rerun'))
  .description('Repeat the steps that led to the bug; exits with 0 only if it is fixed, or there was none')
  .option('--checks <names>', 'checks or categories to run on the last page', commaList)
  .option('--video', 'film the run')
  .action(
    async (sessionId: string, { json, ...options }: RunOptions & { checks?: string[]; video?: boolean }) => {
      const { callTool } = await import('../call-tool');
      const { rerunSession } = await import('@peek/mcp/tools/rerun-session');
      const { verdictText } = await import('../repro/verdict-text');
      const reply = await callTool(rerunSession, { sessionId, ...options });
      print({ json }, reply, () => verdictText(reply));
      if (reply.verdict !== 'fixed' && reply.verdict !== 'passed') process.exitCode = 1;
    },
  );
