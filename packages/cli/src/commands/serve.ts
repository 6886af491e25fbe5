import type { ServeFlags } from '@peek/mcp/serve/settings';
import { Command } from 'commander';

export const serveCommand = new Command('serve')
  .description('Serve the headless tools to many clients over HTTP. Needs PEEK_API_KEY, and reads .env')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--port <number>', 'the port, or 0 for any free one (default: PORT, or 8787)')
  .option(
    '--allow-host <hosts...>',
    'loopback or private hosts, host:port pairs or ranges that pages may reach (default: PEEK_ALLOW_HOST)',
  )
  .action(async (flags: ServeFlags) => {
    (await import('../load-env-file')).loadEnvFile('.env');
    const { serveHttp } = await import('@peek/mcp/serve/serve-http');
    await serveHttp(flags);
  });
