import { Command } from 'commander';
import { forceOption, positiveInteger } from '../options';
import { jsonOption, type OutputOptions } from '../output';
import type { DeleteOptions } from '../sessions/delete';
import type { ExportOptions } from '../sessions/export';
import type { ListOptions } from '../sessions/list';
import type { PruneOptions } from '../sessions/prune';

export const sessionsCommand = new Command('sessions').description('Work with recordings');

sessionsCommand
  .command('list')
  .description('List recordings: the one that you last used (latest), then the most recently active')
  .option('--limit <count>', 'how many', positiveInteger, 20)
  .option('--origin <origin>', 'only this site, such as http://localhost:3000')
  .option('--query <words>', 'words in titles, URLs, errors or actions')
  .option('--with-errors', 'only those with errors')
  .addOption(jsonOption())
  .action(async (options: ListOptions) => {
    const { list } = await import('../sessions/list');
    await list(options);
  });

sessionsCommand
  .command('show')
  .description("Print a recording's problems and timeline")
  .argument('[id]', 'an id, a unique prefix of one, or latest', 'latest')
  .addOption(jsonOption())
  .action(async (id: string, options: OutputOptions) => {
    const { show } = await import('../sessions/show');
    await show(id, options);
  });

sessionsCommand
  .command('delete')
  .description('Delete recordings for good')
  .argument('[ids...]', 'ids, unique prefixes, or latest')
  .option('--all', 'every recording')
  .option('-y, --yes', 'do not ask')
  .addOption(jsonOption())
  .action(async (ids: string[], options: DeleteOptions) => {
    const { deleteRecordings } = await import('../sessions/delete');
    await deleteRecordings(ids, options);
  });

sessionsCommand
  .command('export')
  .description('Write a recording to a file')
  .argument('[id]', 'an id, a unique prefix, or latest', 'latest')
  .option(
    '--format <format>',
    "bundle, html, markdown, rrweb, har or playwright (default: by the file's ending, else bundle)",
  )
  .option('--out <file>', 'where to write it, or - for stdout (default: a name made from the id)')
  .addOption(forceOption())
  .addOption(jsonOption())
  .action(async (id: string, options: ExportOptions) => {
    const { exportRecording } = await import('../sessions/export');
    await exportRecording(id, options);
  });

sessionsCommand
  .command('import')
  .description("Add a bundle, or another tool's rrweb events")
  .argument('<file>')
  .addOption(jsonOption())
  .action(async (file: string, options: OutputOptions) => {
    const { importRecording } = await import('../sessions/import');
    await importRecording(file, options);
  });

sessionsCommand
  .command('prune')
  .description(
    'Delete the oldest recordings, and the old part of a long one, beyond the size and age in policy.json',
  )
  .option('--dry-run', 'only list what would go')
  .addOption(jsonOption())
  .action(async (options: PruneOptions) => {
    const { pruneRecordings } = await import('../sessions/prune');
    pruneRecordings(options);
  });
