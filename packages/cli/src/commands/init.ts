import { Command } from 'commander';
import { commaList } from '../options';
import { jsonOption } from '../output';
import type { InitOptions } from '../setup/init';

export const initCommand = new Command('init')
  .description('Register the host with your browsers, and the server and skill with your agents')
  .option('-y, --yes', 'make the changes without asking')
  .option('--dry-run', 'show the changes without making them')
  .option(
    '--client <agents>',
    'claude-code, claude-desktop, cursor, vscode, windsurf, cline, continue, zed, codex, gemini, or none (default: those found)',
    (value, earlier: string[] = []) => [...earlier, ...commaList(value)],
  )
  .option('--user-data-dir <dir>', 'register with this one profile folder instead of the installed browsers')
  .option('--uninstall', 'undo it all or, with --client, for those agents; recordings stay')
  .addOption(jsonOption())
  .action(async (options: InitOptions) => {
    const { init } = await import('../setup/init');
    await init(options);
  });
