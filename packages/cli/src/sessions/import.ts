import { importFile } from '@peek/analysis/import/import-file';
import { plural } from '@peek/protocol/text';
import { type OutputOptions, print, progress } from '../output';

export async function importRecording(file: string, options: OutputOptions): Promise<void> {
  let shownTenths = 0;
  const { outcome, session } = await importFile(file, (share) => {
    const tenths = Math.floor(share * 10);
    if (tenths > shownTenths && tenths < 10) progress(`Reading: ${tenths * 10}%`);
    shownTenths = tenths;
  });
  const { profile: _profile, ...info } = session;
  const what = `${info.id} (${plural(info.eventCount, 'event')}, ${plural(info.errorCount, 'error')})`;
  const summary = {
    imported: `Imported ${what}.`,
    updated: `Replaced an earlier import with ${what}.`,
    'already-there': `${what} is here already, so nothing was added.`,
  }[outcome];
  print(
    options,
    { summary, outcome, sessionId: info.id, ...info },
    () => `${summary}\nSee it with: peek view ${info.id}`,
  );
}
