import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { thisMachine } from '@peek/host/machine';
import type { Finding } from '@peek/mcp/status/hop';
import { plural } from '@peek/protocol/text';
import { VERSION } from '@peek/protocol/version';
import { type AgentConfig, filesOf, knownAgents } from './agents';
import { readConfig, startsPeek, withServer } from './edit-config';
import { serverEntry } from './server-entry';
import { openTextFile } from './text-file';

/** Starts the server with the command that agents are given. */
export async function testServer(): Promise<Finding> {
  const client = new Client({ name: 'peek status', version: VERSION });
  try {
    await client.connect(new StdioClientTransport({ ...serverEntry(thisMachine()), stderr: 'ignore' }));
    const { tools } = await client.listTools();
    return { state: 'ok', detail: `\`peek mcp\` starts and offers ${plural(tools.length, 'tool')}.` };
  } finally {
    await client.close();
  }
}

export function testAgents(): Finding {
  const entries = knownAgents(thisMachine()).flatMap((agent) =>
    filesOf(agent).map((path) => ({ name: agent.name, state: entryState(agent, path) })),
  );
  const namesIn = (wanted: string): string =>
    [...new Set(entries.filter(({ state }) => state === wanted).map(({ name }) => name))].join(', ');
  const remedy = 'Run `peek init`.';
  if (namesIn('stale'))
    return {
      state: 'warning',
      detail: `The entry in ${namesIn('stale')} names another Node, peek or PEEK_HOME.`,
      remedy,
    };
  if (namesIn('taken'))
    return {
      state: 'warning',
      detail: `The server named "peek" in ${namesIn('taken')} is not one that \`peek init\` wrote.`,
      remedy: 'If it is another program, rename or remove it, and run `peek init`.',
    };
  if (namesIn('current')) return { state: 'ok', detail: `peek is registered with ${namesIn('current')}.` };
  return {
    state: 'warning',
    detail: 'None of the agents that peek knows has an entry for it.',
    remedy: 'Run `peek init`. For any other agent, paste the block that it prints into its config.',
  };
}

function entryState(agent: AgentConfig, path: string): 'missing' | 'taken' | 'stale' | 'current' {
  try {
    const { text = '' } = openTextFile(path);
    const { entry } = readConfig(text, agent);
    if (!entry) return 'missing';
    if (!startsPeek(entry)) return 'taken';
    return withServer(text, agent, serverEntry(thisMachine())) === text ? 'current' : 'stale';
  } catch {
    return 'missing';
  }
}
