import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { pageArgs, withPage } from '../page';
import { defineTool, type Reply } from '../tool';

export const getDomSnapshot = defineTool({
  name: 'get_dom_snapshot',
  group: 'recordings',
  description:
    'Read a page, now or at any recorded moment. The default outline has the roles, names, states and refs of what is visible; on a big page, search it with query and near.',
  input: {
    ...pageArgs,
    selector: z.string().optional(),
    format: z.enum(['outline', 'html', 'text', 'markdown', 'table']).default('outline'),
    query: z.string().optional().describe('Keep only what holds these words'),
    near: z.string().optional().describe('Outline around this text or selector'),
  },
  annotations: { readOnlyHint: true },
  async run(args, call): Promise<Reply> {
    const { format, selector, query, near, ...page } = args;
    if (near !== undefined && format !== 'outline')
      throw new PeekError(
        'invalid_argument',
        'near searches only the outline.',
        'Leave out format, or use selector.',
      );
    if (format !== 'html' && format !== 'text') {
      const { readRendered } = await import('../read-rendered');
      return withPage(page, call, (view) => readRendered(view, { format, selector, query, near }));
    }
    // These two come from the recording alone, with no browser unless a URL must be opened.
    const { readDom } = await import('@peek/analysis/dom/read-dom');
    const options = { format, selector, query };
    if (Object.keys(page).some((name) => name !== 'sessionId' && name !== 'ts'))
      return withPage(page, call, async ({ recording }) => {
        const { window: _window, sessionId: _gone, ...reply } = readDom(recording, undefined, options);
        return reply;
      });
    const recording = await call.recording(page);
    const { window, ...reply } = readDom(recording, page.ts, options);
    call.covers(recording, window);
    return reply;
  },
});
