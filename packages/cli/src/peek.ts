#!/usr/bin/env node
/** The one binary. Its role is chosen here, before any role's code is loaded. */

// A browser starts its native host with the extension's origin.
if (process.argv[2]?.startsWith('chrome-extension://')) {
  const { runHost } = await import('@peek/host/run-host');
  await runHost();
} else if (process.argv[2] === 'mcp' && process.argv.length === 3) {
  // An agent waits for this at each start, and there is no flag to parse.
  const { serveStdio } = await import('@peek/mcp/stdio');
  await serveStdio().catch(async (error: unknown) =>
    (await import('./report-failure')).reportFailure(error, { json: false }),
  );
} else {
  const { runCli } = await import('./program');
  await runCli(process.argv);
}

export {};
