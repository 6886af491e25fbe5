import { closeSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { flushTabs } from '@peek/host/flush';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { openDb } from '@peek/store/db';
import type { Recording } from '@peek/store/recording';
import { openRecording } from '@peek/store/sessions';
import { formatBytes } from '../format-bytes';
import { type OutputOptions, print, progress } from '../output';
import { EXPORT_FORMATS, type ExportFormat } from './export-formats';

export interface ExportOptions extends OutputOptions {
  format?: string;
  out?: string;
}

const WRITE_AT_CHARS = 4 * 1024 ** 2;

export async function exportRecording(id: string, options: ExportOptions): Promise<void> {
  const [name, format] = chooseFormat(options);
  const db = openDb({ readonly: true });
  try {
    const { info } = openRecording(db, id, { asOwner: true });
    await flushTabs(db, info);
    const recording = openRecording(db, info.id, { asOwner: true });
    const holds = `It holds ${format.holds}. Secrets that peek recognised are masked; look through it before you share it.`;
    if (options.out === '-') {
      writeExport(recording, format, (data) => process.stdout.write(data));
      progress(holds);
      return;
    }
    const path = resolve(options.out ?? `peek-${info.id}${format.endings[0]}`);
    writeWhole(path, (write) => writeExport(recording, format, write));
    const { size } = statSync(path);
    const summary = `Wrote ${path} (${formatBytes(size)}).`;
    print(
      options,
      { summary, sessionId: info.id, format: name, path, bytes: size, holds },
      () => `${summary}\n${holds}`,
    );
  } finally {
    db.close();
  }
}

function chooseFormat({ format, out = '' }: ExportOptions): [string, ExportFormat] {
  const formats = Object.entries(EXPORT_FORMATS);
  const implied = formats.find(([, { endings }]) =>
    endings.some((ending) => out.toLowerCase().endsWith(ending)),
  );
  const wanted = format?.toLowerCase() ?? implied?.[0] ?? 'bundle';
  const chosen = formats.find(([name]) => name === wanted);
  if (chosen) return chosen;
  throw new PeekError(
    'invalid_argument',
    `"${format}" is not an export format.`,
    `Choose from: ${Object.keys(EXPORT_FORMATS).join(', ')}.`,
  );
}

type Write = (data: string | Buffer) => void;

function writeExport(recording: Recording, format: ExportFormat, write: Write): void {
  let pending = '';
  const drain = (): void => {
    // Gzip members that follow each other read as one stream.
    write(format.gzipped ? gzipSync(pending) : pending);
    pending = '';
  };
  recording.consistently(() => {
    for (const text of format.text(recording)) {
      pending += text;
      if (pending.length >= WRITE_AT_CHARS) drain();
    }
  });
  drain();
}

/** A failure leaves what was at `path` as it was. */
function writeWhole(path: string, produce: (write: Write) => void): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const file = openSync(partial, 'wx', 0o600);
    try {
      produce((data) => writeFileSync(file, data));
      renameSync(partial, path);
    } finally {
      closeSync(file);
      rmSync(partial, { force: true });
    }
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new PeekError(
      'cannot_write',
      `${path} cannot be written: ${messageOf(error)}.`,
      'Give --out a file in a folder that exists and is yours to write to.',
    );
  }
}
