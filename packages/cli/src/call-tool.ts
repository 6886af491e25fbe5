import type { Caller } from '@peek/mcp/call';
import { parseInput } from '@peek/mcp/input';
import { Listing } from '@peek/mcp/listing';
import { replyOf } from '@peek/mcp/run-tool';
import { Services } from '@peek/mcp/services';
import type { Reply, Tool } from '@peek/mcp/tool';
import type { Access } from '@peek/store/sessions';
import type { z } from 'zod';
import { progress } from './output';

/** Lends `use` what tools run on, with progress on stderr and Ctrl-C as cancellation, and leaves no browser behind. */
export async function withCaller<T>(use: (services: Services, caller: Caller) => Promise<T>): Promise<T> {
  const services = new Services();
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await use(services, {
      client: 'cli',
      signal: interrupted.signal,
      onProgress: (message, done, total) =>
        progress(total === undefined ? message : `${message} (${done}/${total})`),
    });
  } finally {
    await services.close();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

/** One tool's whole reply, from arguments checked as an agent's are. */
export function callTool<Shape extends z.ZodRawShape, Result extends Reply>(
  tool: Tool<Shape, Result>,
  input: z.input<z.ZodObject<Shape>>,
  options: Access & { timeoutMs?: number } = {},
): Promise<Result> {
  const args = parseInput(tool, input) as z.output<z.ZodObject<Shape>>;
  return withCaller(async (services, caller) => {
    const reply = await replyOf(tool, args, services, { ...caller, ...options });
    // A listing reads its items on demand, and the database is about to close.
    for (const [name, field] of Object.entries(reply))
      if (field instanceof Listing) Object.assign(reply, { [name]: Listing.of(field.toJSON()) });
    return reply;
  });
}
