import { hasDisplay } from '@peek/headless/has-display';
import { openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import { type OutputOptions, print, progress } from '../output';
import { serveViewer } from './serve-viewer';

export interface ViewOptions extends OutputOptions {
  open: boolean;
}

export async function view(id: string | undefined, options: ViewOptions): Promise<void> {
  const sessionId = id === undefined ? undefined : wholeId(id);
  const place = sessionId ? `#${new URLSearchParams({ session: sessionId })}` : '';
  const url = (await serveViewer()) + place;
  print(options, { url, sessionId }, () => url);
  progress('Whoever has this address on this machine can read your recordings. Ctrl-C stops the viewer.');
  if (!options.open || options.json || !process.stdout.isTTY || !hasDisplay()) return;
  const { default: open } = await import('open');
  const failed = (): void => progress('No browser could be started. Open the address yourself.');
  await open(url).then((opener) => opener.on('error', failed), failed);
}

function wholeId(id: string): string {
  const db = openDb({ readonly: true });
  try {
    return openRecording(db, id, { asOwner: true }).info.id;
  } finally {
    db.close();
  }
}
