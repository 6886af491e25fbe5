import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { openExtensionBrowser } from '@peek/headless/extension-browser';
import { installManifests } from '@peek/host/manifests';
import { RUN_TIMEOUT_MS } from '@peek/mcp/run-args';
import { PeekError } from '@peek/protocol/errors';
import { VERSION } from '@peek/protocol/version';
import { distPath } from '@peek/store/paths';
import type { Page } from 'playwright-core';
import { SHOP_LOGIN, type Shop, startShop } from './shop-server';

export interface Stage {
  shop: Shop;
  page: Page;
  /** Calls a tool as an agent does, over MCP. */
  call<Reply>(tool: string, args?: Record<string, unknown>): Promise<Reply>;
}

/** Lends `play` the shop, a browser with the extension and the MCP server, all in a folder that is removed afterwards. */
export async function withStage(headless: boolean, play: (stage: Stage) => Promise<void>): Promise<void> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'peek-demo-')));
  const [peekHome, userDataDir] = [join(dir, 'home'), join(dir, 'profile')];
  const env = { ...process.env, PEEK_HOME: peekHome };
  const started: { close(): Promise<void> }[] = [];
  const interrupted = new Promise<never>((_resolve, reject) => {
    const stop = () =>
      reject(new PeekError('cancelled', 'The demo was interrupted.', 'It left nothing behind.'));
    process.once('SIGINT', stop).once('SIGTERM', stop);
  });
  interrupted.catch(() => {});
  try {
    const shop = await startShop();
    started.push(shop);
    installManifests({ userDataDir, peekHome });
    const browser = await openExtensionBrowser({ userDataDir, headless, env });
    started.push(browser);
    const agent = new Client({ name: 'peek-demo', version: VERSION });
    started.push(agent);
    await agent.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [distPath('node', 'peek.js'), 'mcp'],
        env: { ...env, PEEK_SECRET_PASSWORD: SHOP_LOGIN.password },
      }),
    );
    const page = browser.pages()[0] ?? (await browser.newPage());
    await Promise.race([
      interrupted,
      play({ shop, page, call: (tool, args) => callOver(agent, tool, args) }),
    ]);
  } finally {
    await Promise.allSettled(started.map((part) => part.close()));
    rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function callOver<Reply>(agent: Client, name: string, args = {}): Promise<Reply> {
  const { content, isError } = (await agent.callTool({ name, arguments: args }, undefined, {
    timeout: RUN_TIMEOUT_MS,
  })) as CallToolResult;
  const reply = JSON.parse(content[0]?.type === 'text' ? content[0].text : '{}');
  if (isError) throw new PeekError('demo_failed', `${name} failed: ${reply.summary}`, reply.next);
  return reply;
}
