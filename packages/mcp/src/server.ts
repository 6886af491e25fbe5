import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '@peek/protocol/version';
import { inputSchema } from './input';
import { INSTRUCTIONS } from './instructions';
import { PROMPTS } from './prompts';
import { runTool } from './run-tool';
import type { Services } from './services';
import type { Tool } from './tool';

/** With the transports, the only code that knows the MCP SDK. */
export function createServer(tools: readonly Tool[], services: Services): Server {
  const server = new Server(
    { name: 'peek', version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions: INSTRUCTIONS },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchema(tool),
      annotations: tool.annotations,
    })),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool)
      throw new McpError(
        ErrorCode.InvalidParams,
        `Unknown tool "${params.name}". tools/list gives those on offer.`,
      );
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const { text, images, isError } = await runTool(tool, params.arguments, services, {
      client: server.getClientVersion()?.name ?? 'unknown',
      signal,
      onProgress: (message, done, total) => {
        if (progressToken === undefined) return;
        // The protocol wants a number that only grows, and a call can have several phases.
        const counted = total === undefined ? message : `${message} (${done}/${total})`;
        sendNotification({
          method: 'notifications/progress',
          params: { progressToken, progress: ++progress, message: counted },
        }).catch(() => {});
      },
    });
    const pictures = images.map(({ mimeType, data }) => ({
      type: 'image',
      mimeType,
      data: data.toString('base64'),
    }));
    return { content: [{ type: 'text', text }, ...pictures], ...(isError && { isError }) };
  });

  offerPrompts(server, tools);
  return server;
}

function offerPrompts(server: Server, tools: readonly Tool[]): void {
  const prompts = PROMPTS.filter((prompt) => tools.some(({ group }) => group === prompt.group));

  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts.map(({ name, title, description, hint }) => ({
      name,
      title,
      description,
      arguments: [{ name: 'hint', description: hint, required: false }],
    })),
  }));

  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const prompt = prompts.find(({ name }) => name === params.name);
    if (!prompt)
      throw new McpError(
        ErrorCode.InvalidParams,
        `Unknown prompt "${params.name}". prompts/list gives those on offer.`,
      );
    const hint = params.arguments?.hint;
    const text = hint ? `${prompt.text}\n\nWhat I noticed: ${hint}` : prompt.text;
    return { description: prompt.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
}
