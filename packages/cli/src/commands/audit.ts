import { Command } from 'commander';
import { positiveInteger } from '../options';
import { jsonOption, type OutputOptions } from '../output';

export const auditCommand = new Command('audit').description(
  'Read and check the log of what agents asked to do',
);

auditCommand
  .command('log', { isDefault: true })
  .description('Show the authorizations and actions, oldest first')
  .option('--limit <count>', 'only the latest ones', positiveInteger)
  .addOption(jsonOption())
  .action(async (options: OutputOptions & { limit?: number }) => {
    const { showAuditLog } = await import('../audit');
    showAuditLog(options);
  });

auditCommand
  .command('verify')
  .description('Check that no entry was changed, removed or moved')
  .addOption(jsonOption())
  .action(async (options: OutputOptions) => {
    const { verifyAuditLog } = await import('../audit');
    verifyAuditLog(options);
  });
