import { Command } from 'commander';
import { jsonOption } from '../output';
import type { ViewOptions } from '../view/view';

export const viewCommand = new Command('view')
  .description('Replay recordings in your browser, with their errors, console and requests')
  .argument('[id]', 'a session id, a unique prefix of one, or "latest"; without it, the list of sessions')
  .option('--no-open', 'only print the address')
  .addOption(jsonOption())
  .action(async (id: string | undefined, options: ViewOptions) => {
    const { view } = await import('../view/view');
    await view(id, options);
  });
