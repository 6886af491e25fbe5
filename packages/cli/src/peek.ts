#!/usr/bin/env node
/** The one binary. Its role is chosen here, before any role's code is loaded. */

// A browser starts its native host with the extension's origin.
if (process.argv[2]?.startsWith('chrome-extension://')) {
  const { runHost } = await import('@peek/host/run-host');
  await runHost();
} else {
  const { runCli } = await import('./program');
  await runCli(process.argv);
}

export {};
