import { findChromium } from '@peek/headless/find-chromium';
import { messageOf } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { VERSION } from '@peek/protocol/version';
import { DEFAULT_MAX_CHARS } from '../budget';
import { defineTool, READS_LOCALLY, type Tool } from '../tool';
import type { Settings } from './settings';

/** The usual `get_status` tests the user's own set-up. This one tells of the server, and names no path. */
export function servedStatus({ limits, allowHosts, browsers }: Settings): Tool {
  return defineTool({
    name: 'get_status',
    description: "This server's version, its limits, and the internal hosts that it may open.",
    input: {},
    annotations: READS_LOCALLY,
    async run() {
      const hasBrowser = browsers.length > 0 || (await findChromium().catch(() => undefined));
      return {
        summary: hasBrowser
          ? 'This is a shared peek server, with headless sessions and no recordings.'
          : 'This shared peek server has no browser installed, so it can open no page. Tell its operator.',
        version: VERSION,
        allowedHosts: allowHosts,
        limits: { ...limits, replyChars: DEFAULT_MAX_CHARS },
      };
    },
  });
}

export async function describeBrowsers({ browsers }: Settings): Promise<string> {
  if (browsers.length === 0) return findChromium().catch((error: unknown) => `none: ${messageOf(error)}`);
  return `${plural(browsers.length, 'remote one')}: ${browsers.map((url) => new URL(url).host).join(', ')}`;
}
