import { Command } from 'commander';
import { positiveInteger } from '../options';
import { print } from '../output';
import { type SubjectOptions, withSubjectOptions } from '../repro/options';

export const whyCommand = withSubjectOptions(new Command('why'))
  .description('Explain the last error: the source line, the actions before it and the replies of the server')
  .option('--limit <count>', 'how many actions', positiveInteger)
  .action(async (sessionId: string, { json, ...options }: SubjectOptions & { limit?: number }) => {
    const { callTool } = await import('../call-tool');
    const { getUserActionBeforeError } = await import('@peek/mcp/tools/get-user-action-before-error');
    const { explanationText } = await import('../repro/explanation-text');
    const reply = await callTool(getUserActionBeforeError, { sessionId, ...options });
    print({ json }, reply, () => explanationText(reply));
  });
