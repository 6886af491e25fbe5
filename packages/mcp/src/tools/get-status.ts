import { z } from 'zod';
import { GUIDES, TOPICS } from '../guides';
import { defineTool, READS_LOCALLY } from '../tool';

export const getStatus = defineTool({
  name: 'get_status',
  description:
    'Test the set-up when nothing is recorded or a tool fails. With topic, a short usage guide instead.',
  input: { topic: z.enum(TOPICS).optional() },
  annotations: READS_LOCALLY,
  async run({ topic }, call) {
    if (topic) return { summary: `The guide to "${topic}".`, guide: GUIDES[topic] };
    const { readStatus } = await import('../status/read-status');
    return readStatus(call.services);
  },
});
