import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { findChromium } from '@peek/headless/find-chromium';
import { DEFAULT_VIEWPORT, formatViewport } from '@peek/protocol/viewport';
import { PEEK } from '../fixtures/cli';

const VERSIONS = { '@playwright/mcp': '0.0.86', 'chrome-devtools-mcp': '1.13.0' };
const CACHE = fileURLToPath(new URL('../../node_modules/.cache/peers', import.meta.url));

/** Installs the peers, and gives for each server, peek included, a function that spawns it and connects. */
export async function peerServers(home) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(join(CACHE, 'package.json'), JSON.stringify({ private: true, dependencies: VERSIONS }));
  // The benchmark's own HOME is empty, and npm's settings are in the real one.
  execSync('npm install --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error', {
    cwd: CACHE,
    env: { ...process.env, HOME: userInfo().homedir, USERPROFILE: userInfo().homedir },
    stdio: ['ignore', 'ignore', 'inherit'],
  });

  const chromium = await findChromium();
  const viewport = formatViewport(DEFAULT_VIEWPORT);
  const bin = (name) => join(CACHE, 'node_modules/.bin', name);
  const connect = (args) => () => connectTo(args, home, chromium);
  return {
    peek: connect([PEEK, 'mcp']),
    playwright: connect([
      bin('playwright-mcp'),
      '--headless',
      '--isolated',
      '--no-sandbox',
      `--executable-path=${chromium}`,
      `--viewport-size=${viewport}`,
    ]),
    devtools: connect([
      bin('chrome-devtools-mcp'),
      '--headless',
      '--isolated',
      '--chrome-arg=--no-sandbox',
      `--executable-path=${chromium}`,
      `--viewport=${viewport}`,
      '--no-usage-statistics',
      '--no-performance-crux',
    ]),
  };
}

async function connectTo(args, home, chromium) {
  const client = new Client({ name: 'benchmark', version: '1.0.0' });
  // As in an agent, a server inherits only the few variables that the client passes on.
  const { HOME, USERPROFILE, PEEK_HOME } = home.env;
  const env = {
    HOME,
    USERPROFILE,
    PEEK_HOME,
    PEEK_CHROMIUM: chromium,
    CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
  };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, cwd: home.dir, stderr: 'ignore' }),
  );
  return {
    listTools: () => client.listTools(),
    /** The text of a reply that must not be a failure. */
    async call(name, input) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const text = content.map((block) => block.text ?? '').join('');
      if (isError) throw new Error(`${name} failed: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}
