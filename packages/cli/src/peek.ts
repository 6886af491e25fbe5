#!/usr/bin/env node
/** The one binary. Its role is chosen here, before any role's code is loaded. */

const { runCli } = await import('./program');
await runCli(process.argv);

export {};
