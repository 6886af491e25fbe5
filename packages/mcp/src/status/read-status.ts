import { findChromium } from '@peek/headless/find-chromium';
import { extensionCopyPath, extensionCopyState } from '@peek/host/extension-copy';
import { hostStatuses } from '@peek/host/status';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { VERSION } from '@peek/protocol/version';
import { distPath, peekHomeDir } from '@peek/store/paths';
import { readPolicy } from '@peek/store/read-policy';
import { DEFAULT_MAX_CHARS } from '../budget';
import { CALL_TIMEOUT_MS } from '../run-tool';
import type { Services } from '../services';
import { summarise, testHop } from './hop';
import { testLauncher, testRegistration } from './install-hops';
import { testExtensions, testHosts } from './live-hops';
import { testDevServers } from './server-hop';
import { testDatabase, testPolicy } from './store-hops';

/** Tests the hops in the order in which they are best mended. Starts no browser. */
export async function readStatus(services: Services) {
  const database = await testHop('database', () => testDatabase(services.db()));
  const hosts = database.state === 'down' ? [] : await hostStatuses(services.db());
  const extensionPath = extensionCopyState() === 'missing' ? distPath('extension') : extensionCopyPath();
  const policy = readPolicy();
  const hops = await Promise.all([
    database,
    testHop('policy', () => testPolicy(policy)),
    testHop('launcher', () => testLauncher(hosts.length > 0)),
    testHop('registration', () => testRegistration(hosts.length > 0)),
    testHop('host', () => testHosts(hosts, extensionPath)),
    testHop('extension', () => testExtensions(hosts)),
    testHop('dev server', testDevServers),
    testHop('chromium', async () => {
      const detail = process.env.PEEK_BROWSER_ENDPOINT
        ? 'PEEK_BROWSER_ENDPOINT names one'
        : await findChromium();
      return { state: 'ok', detail: `For replays and checks: ${detail}.` };
    }),
  ]);
  return {
    summary: summarise(hops),
    version: VERSION,
    home: peekHomeDir(),
    extensionId: EXTENSION_ID,
    extensionPath,
    hops,
    hosts,
    limits: {
      replyChars: DEFAULT_MAX_CHARS,
      callSeconds: CALL_TIMEOUT_MS / 1000,
      retention: policy.policy?.retention,
    },
  };
}
