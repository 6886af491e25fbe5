import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { defineTool } from '../tool';

export const webSearch = defineTool({
  name: 'web_search',
  group: 'web',
  description:
    'Search the web, for the documentation of an API or the cause of an error message. The query leaves this machine, so put nothing private in it.',
  input: {
    query: z.string().trim().min(1).max(500),
    limit: z.number().int().min(1).max(30).optional(),
  },
  annotations: { readOnlyHint: true },
  async run({ query, limit = 10 }, call) {
    const { searchWeb } = await import('../web/search-web');
    const { engine, results: found } = await searchWeb(query, call.signal);
    const results = found.slice(0, limit);
    return { summary: `${plural(results.length, 'result')} from ${engine}.`, results };
  },
});
