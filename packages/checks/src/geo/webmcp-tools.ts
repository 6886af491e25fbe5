import type { WebTool } from '@peek/protocol/capture';
import { defineCheck } from '../check';

export const webmcpTools = defineCheck({
  id: 'webmcp-tools',
  category: 'geo',
  finds:
    'A tool on `document.modelContext` with a bad name, no description, or an input schema that describes no object. It needs a running page in a browser that has WebMCP.',
  fix: 'Register each tool with a name of letters, digits, _, - and ., a description, and an inputSchema of type object.',
  source: 'WebMCP, imperative API',
  needs: ['webTools'],
  wholePage: true,
  judge: ({ webTools }) =>
    webTools.flatMap((tool) =>
      problemsOf(tool).map((problem) => ({
        severity: 'warning',
        message: `A WebMCP tool ${problem}.`,
        evidence: { tool: tool.name },
        like: `${tool.name} ${problem}`,
      })),
    ),
});

function problemsOf({ name, description, inputSchema }: WebTool): string[] {
  return [
    !/^[\w.-]{1,128}$/.test(name) && 'has a name that clients refuse',
    !description.trim() && 'has no description',
    inputSchema !== undefined &&
      !describesObject(inputSchema) &&
      'has an input schema that describes no object',
  ].filter((problem) => problem !== false);
}

function describesObject(schema: string): boolean {
  try {
    return JSON.parse(schema).type === 'object';
  } catch {
    return false;
  }
}
