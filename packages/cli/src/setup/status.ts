import { closeBrowser, newContext } from '@peek/headless/browser';
import { demandedSandbox, localSandbox } from '@peek/headless/browsers/sandbox';
import { type Finding, type Hop, summarise, testHop } from '@peek/mcp/status/hop';
import { readStatus } from '@peek/mcp/status/read-status';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { withCaller } from '../call-tool';
import { type OutputOptions, print, style, table } from '../output';
import { testAgents, testServer } from './agent-hops';

const COLOURS = { ok: 'green', warning: 'yellow', down: 'red' } as const;

/** What `get_status` tests, and what it cannot: that Chromium starts, and that an agent can reach the server. */
export async function status(options: OutputOptions): Promise<void> {
  const reply = await withCaller(readStatus);
  const hops = await Promise.all([
    ...reply.hops.map((hop) =>
      hop.hop === 'chromium' && hop.state === 'ok' ? testHop(hop.hop, () => startChromium(hop)) : hop,
    ),
    testHop('server', testServer),
    testHop('agents', testAgents),
  ]);
  const summary = summarise(hops);
  print(
    options,
    { ...reply, summary, hops },
    () => `peek ${reply.version}\n\n${table(hops.flatMap(rowsOf))}\n\n${summary}`,
  );
  if (hops.some(({ state }) => state === 'down')) process.exitCode = 1;
}

async function startChromium(found: Finding): Promise<Finding> {
  try {
    await newContext();
    return withSandbox(found);
  } catch (error) {
    return {
      state: 'down',
      detail: `${found.detail} It did not start: ${messageOf(error).split('\n')[0]}`,
      remedy:
        error instanceof PeekError
          ? error.next
          : 'Set PEEK_CHROMIUM to a browser that starts on this machine.',
    };
  } finally {
    await closeBrowser();
  }
}

/** The hop works either way. Of a browser that runs elsewhere, nothing is known. */
function withSandbox(found: Finding): Finding {
  const say = (words: string, remedy?: string): Finding => ({
    ...found,
    detail: `${found.detail} ${words}`,
    remedy,
  });
  if (localSandbox.on === undefined) return found;
  if (localSandbox.on) return say('Its sandbox is on.');
  if (demandedSandbox() === false) return say('PEEK_CHROMIUM_SANDBOX turns its sandbox off.');
  return say(
    'Its sandbox cannot start here, so pages run without it.',
    'To have it, run peek as a user other than root on a system that allows user namespaces.',
  );
}

function rowsOf({ hop, state, detail, remedy }: Hop): string[][] {
  return [[style(COLOURS[state], state), hop, detail], ...(remedy ? [['', '', style('cyan', remedy)]] : [])];
}
