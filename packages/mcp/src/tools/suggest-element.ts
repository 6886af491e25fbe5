import { z } from 'zod';
import { defineTool } from '../tool';

export const suggestElement = defineTool({
  name: 'suggest_element',
  group: 'act',
  description: 'Point the user at an element in their tab, without acting. Omit selector to clear.',
  input: { sessionId: z.string(), selector: z.string().optional(), label: z.string().max(200).optional() },
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  async run(args, call) {
    return (await import('../tab/suggest')).suggest(args, call);
  },
});
