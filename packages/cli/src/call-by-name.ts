import { text } from 'node:stream/consumers';
import { runTool, type ToolResult } from '@peek/mcp/run-tool';
import { TOOLS } from '@peek/mcp/tools';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { withCaller } from './call-tool';
import { printableCode, progress } from './output';

/** Prints the reply as it is sent to an agent: within the budget, and a failure as JSON too. */
export async function callByName(name: string, json = '{}'): Promise<void> {
  const tool = TOOLS.find((known) => known.name === name.toLowerCase().replaceAll('-', '_'));
  if (!tool) {
    const names = TOOLS.map((known) => known.name).join(', ');
    throw new PeekError('unknown_tool', `There is no tool "${name}".`, `Choose from: ${names}.`);
  }
  const input = parseArguments(json === '-' ? await text(process.stdin) : json);
  await withCaller(async (services, caller) => {
    printResult(await runTool(tool, input, services, caller));
    // A crawl that outlasts its reply would end with this process.
    caller.signal?.addEventListener('abort', () => void services.audits.stopAll());
    await services.audits.allEnded();
  });
}

function printResult(result: ToolResult): void {
  process.stdout.write(`${printableCode(result.text)}\n`);
  if (result.images.length > 0)
    progress(`${plural(result.images.length, 'picture')} not shown, since this is a terminal.`);
  if (result.isError) process.exitCode = 1;
}

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json.trim() || '{}');
  } catch (error) {
    throw new PeekError(
      'invalid_argument',
      `The arguments are not JSON: ${messageOf(error)}`,
      `Quote one object for your shell, such as '{"limit":5}', or give - and pipe it in.`,
    );
  }
}
