import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { keepHeapSmall } from '@peek/headless/heap';
import { PeekError } from '@peek/protocol/errors';
import { createServer } from './server';
import { Services } from './services';
import { TOOL_GROUPS, type Tool } from './tool';
import { TOOLS } from './tools';
import { startTracing } from './tracing/tracing';

/** `web` leaves the machine, so it is offered only when named. */
const DEFAULT_GROUPS = TOOL_GROUPS.filter((group) => group !== 'web');

function toolsOf(groups: readonly string[] = DEFAULT_GROUPS): Tool[] {
  const unknown = groups.find((group) => !TOOL_GROUPS.some((known) => known === group));
  if (unknown !== undefined)
    throw new PeekError(
      'invalid_argument',
      `"${unknown}" is not a tool group.`,
      `Choose from: ${TOOL_GROUPS.join(', ')}.`,
    );
  return TOOLS.filter((tool) => !tool.group || groups.includes(tool.group));
}

/** Serves until the client closes stdin or dies, and leaves no browser behind. */
export async function serveStdio(groups?: readonly string[]): Promise<void> {
  keepHeapSmall();
  const services = new Services();
  const tools = toolsOf(groups);
  const tracing = await startTracing();
  const spans = tracing && new (await import('./tracing/request-spans')).RequestSpans(tracing);
  const server = createServer(tools, services, { spanOf: (id) => spans?.of(id) });
  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.on('error', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  const transport = new StdioServerTransport();
  spans?.watch(transport);
  await server.connect(transport);
  if (tracing) void import('./summary').then(({ announceStdio }) => announceStdio(tracing)).catch(() => {});
  await ended;
  await server.close();
  await services.close();
  await tracing?.close();
  process.exit(0);
}
