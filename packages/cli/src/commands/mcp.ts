import { Command } from 'commander';
import { commaList } from '../options';

export const mcpCommand = new Command('mcp')
  .description('Serve the tools to an agent over stdio')
  .option(
    '--tools <groups>',
    'groups to offer: recordings, checks, act, headless, web (default: all but web)',
    commaList,
  )
  .action(async ({ tools }: { tools?: string[] }) => {
    const { serveStdio } = await import('@peek/mcp/stdio');
    await serveStdio(tools);
  });
