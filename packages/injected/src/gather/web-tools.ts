import type { WebTool } from '@peek/protocol/capture';

interface ModelContext {
  getTools?(): Promise<{ name?: string; description?: string; inputSchema?: unknown }[]>;
}

/** Undefined where the browser has no WebMCP. */
export async function gatherWebTools(): Promise<WebTool[] | undefined> {
  const tools = await (document as { modelContext?: ModelContext }).modelContext?.getTools?.();
  return tools?.map(({ name = '', description = '', inputSchema }) => ({
    name,
    description,
    inputSchema: typeof inputSchema === 'string' ? inputSchema || undefined : JSON.stringify(inputSchema),
  }));
}
