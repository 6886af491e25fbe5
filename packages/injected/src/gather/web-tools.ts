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
    // A tool with no schema has an empty text or, from Chrome 160, null.
    inputSchema:
      typeof inputSchema === 'string' ? inputSchema || undefined : JSON.stringify(inputSchema ?? undefined),
  }));
}
