import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '@peek/protocol/version';
import { inputSchema } from './input';
import { INSTRUCTIONS } from './instructions';
import { PROMPTS, type Prompt } from './prompts';
import type { Services } from './services';
import type { Tool } from './tool';
import type { Span } from './tracing/tracing';

export interface ServerOptions {
  instructions?: string;
  prompts?: readonly Prompt[];
  /** The span of the request of that id, where requests are traced. */
  spanOf?(id: RequestId): Span | undefined;
}

/** With the transports, the only code that knows the MCP SDK. */
export function createServer(
  tools: readonly Tool[],
  services: Services,
  { instructions = INSTRUCTIONS, prompts = PROMPTS, spanOf }: ServerOptions = {},
): Server {
  const server = new Server(
    { name: 'peek', version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchema(tool),
      annotations: tool.annotations,
    })),
  }));

  server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { signal, sendNotification, requestId }) => {
      const tool = tools.find(({ name }) => name === params.name);
      if (!tool)
        throw new McpError(
          ErrorCode.InvalidParams,
          `Unknown tool "${params.name}". tools/list gives those on offer.`,
        );
      // Most conversations list the tools and call none.
      const { runTool } = await import('./run-tool');
      signal.throwIfAborted();
      const progressToken = params._meta?.progressToken;
      let progress = 0;
      const span = spanOf?.(requestId)?.child(
        `execute_tool ${tool.name}`,
        { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': tool.name },
        params._meta,
      );
      const { text, images, isError, code } = await runTool(tool, params.arguments, services, {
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
      span?.end({ 'peek.reply.characters': text.length, 'peek.reply.images': images.length }, code);
      const pictures = images.map(({ mimeType, data }) => ({
        type: 'image',
        mimeType,
        data: data.toString('base64'),
      }));
      return { content: [{ type: 'text', text }, ...pictures], ...(isError && { isError }) };
    },
  );

  offerPrompts(
    server,
    prompts.filter((prompt) => tools.some(({ group }) => group === prompt.group)),
  );
  return server;
}

function offerPrompts(server: Server, prompts: readonly Prompt[]): void {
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
