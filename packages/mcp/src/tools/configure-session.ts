import { plural } from '@peek/protocol/text';
import { DEFAULT_VIEWPORT, formatViewport, parseViewport } from '@peek/protocol/viewport';
import { z } from 'zod';
import { defineTool } from '../tool';

const mock = z.preprocess(
  respellMock,
  z.strictObject({
    pattern: z.string().min(1).describe('Part of the URL, or with *'),
    method: z.string().optional(),
    status: z.number().min(200).max(599).optional(),
    // Any JSON is taken, but one property with no type makes Gemini refuse every tool.
    body: z.unknown().meta({ type: 'string' }).optional(),
    contentType: z.string().optional(),
    delayMs: z.number().min(0).max(600_000).optional(),
  }),
);

export const configureSession = defineTool({
  name: 'configure_session',
  group: 'headless',
  description:
    'Put a headless session on a phone, in dark mode, on a bad network or behind mocked replies. With only sessionId, lists what is in force.',
  input: {
    sessionId: z.string(),
    viewport: z.string().optional(),
    colorScheme: z.enum(['light', 'dark']).optional(),
    network: z.enum(['online', 'slow_3g', 'fast_3g', 'offline']).optional(),
    mocks: z.array(mock).max(100).optional().describe('Replaces all; [] clears'),
    dialogs: z.enum(['accept', 'dismiss']).optional(),
    promptText: z.string().optional(),
  },
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  async run({ sessionId, viewport: size, mocks: newMocks, ...wanted }, call) {
    const session = call.services.headless.get(sessionId);
    // A mocked script would run with the login.
    if (newMocks?.length) call.services.logins.loanOf(session)?.refuse('Mocking');
    const { environment, page } = session;
    const viewport = size === undefined ? undefined : parseViewport(size);
    await session.exclusively(async () => {
      if (newMocks) await environment.mocks.set(newMocks);
      const apply = () => environment.apply({ ...wanted, viewport });
      await (viewport || wanted.colorScheme ? session.settled(apply) : apply());
    });
    const { colorScheme, network, dialogs } = environment.settings;
    const shown = formatViewport(page.viewportSize() ?? DEFAULT_VIEWPORT);
    const mocks = environment.mocks.list();
    return {
      summary: `In force: ${shown}, ${colorScheme}, ${network}, ${plural(mocks.length, 'mock')}; dialogs are ${dialogs}ed.`,
      viewport: shown,
      colorScheme,
      network,
      dialogs,
      mocks,
    };
  },
});

function respellMock(given: unknown): unknown {
  if (typeof given !== 'object' || given === null) return given;
  const { url, urlPattern, delay, json, ...rest } = given as Record<string, unknown>;
  return { pattern: url ?? urlPattern, delayMs: delay, body: json, ...rest };
}
