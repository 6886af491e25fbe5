import { z } from 'zod';
import { saveVideo } from '../save-video';
import { defineTool } from '../tool';

export const closeSession = defineTool({
  name: 'close_session',
  group: 'headless',
  description: 'Close a headless session when done; its recording goes with it. Gives the video, if any.',
  input: { sessionId: z.string() },
  annotations: { openWorldHint: false },
  async run({ sessionId }, call) {
    const session = call.services.headless.get(sessionId);
    const webm = await session.finishVideo().finally(() => session.close());
    if (!webm) return { summary: 'The session is closed.' };
    const video = saveVideo(webm);
    return { summary: 'The session is closed, and its video is saved.', video, bytes: webm.length };
  },
});
