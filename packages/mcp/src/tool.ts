import type { z } from 'zod';
import type { Call } from './call';

export const TOOL_GROUPS = ['recordings', 'checks', 'act', 'headless', 'web'] as const;
export type ToolGroup = (typeof TOOL_GROUPS)[number];

export interface Image {
  mimeType: 'image/png' | 'image/jpeg';
  data: Buffer;
}

export interface Unsearched {
  sessionId: string;
  from: number;
  to: number;
}

/**
 * What a handler returns. Top-level lists, `Listing`s and long texts are cut to the budget and paged by
 * the wrapper, so a handler returns them whole, the most useful first.
 */
export interface Reply {
  summary: string;
  /** Sent as image blocks, with the first page. */
  images?: Image[];
  /** For a search that stopped early. The last page's cursor runs the tool again, with this session and `from`. */
  unsearched?: Unsearched;
  [field: string]: unknown;
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape, Result extends Reply = Reply> {
  name: string;
  /** A tool with no group is always offered. */
  group?: ToolGroup;
  /** When to use it. Every byte is paid for in each of the agent's conversations. */
  description: string;
  input: Shape;
  /** Hints that differ from the protocol's defaults, which are the most cautious ones. */
  annotations: { readOnlyHint?: true; destructiveHint?: false; idempotentHint?: true; openWorldHint?: false };
  /** Defaults to `CALL_TIMEOUT_MS`. */
  timeoutMs?: number;
  /** Code that needs a browser or a big library is imported in here, to keep the server's start quick. */
  run(args: z.output<z.ZodObject<Shape>>, call: Call): Promise<Result>;
}

/** For a tool that reads recordings and nothing else. */
export const READS_LOCALLY = { readOnlyHint: true, openWorldHint: false } as const;

export function defineTool<Shape extends z.ZodRawShape, Result extends Reply>(
  tool: Tool<Shape, Result>,
): Tool<Shape, Result> {
  return tool;
}
