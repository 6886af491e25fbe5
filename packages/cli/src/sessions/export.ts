import {
  closeSync,
  existsSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { gzipSync } from 'node:zlib';
import { flushTabs } from '@peek/host/flush';
import { outputFile } from '@peek/mcp/output-file';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { openDb } from '@peek/store/db';
import type { Recording } from '@peek/store/recording';
import { openRecording } from '@peek/store/sessions';
import { formatBytes } from '../format-bytes';
import { type OutputOptions, print, printableCode, progress } from '../output';
import { EXPORT_FORMATS, type ExportFormat } from './export-formats';

export interface ExportOptions extends OutputOptions {
  format?: string;
  out?: string;
  force?: boolean;
}

const WRITE_AT_CHARS = 4 * 1024 ** 2;

export async function exportRecording(id: string, options: ExportOptions): Promise<void> {
  const [name, format] = chooseFormat(options);
  const db = openDb({ readonly: true });
  try {
    const { info } = openRecording(db, id, { asOwner: true });
    const named = options.out ?? `peek-${info.id}${format.endings[0]}`;
    const file = outputFile({ path: named === '-' ? undefined : named, overwrite: options.force });
    await flushTabs(db, info);
    const recording = openRecording(db, info.id, { asOwner: true });
    const holds = `It holds ${format.holds}. Secrets that peek recognised are masked; look through it before you share it.`;
    if (!file) {
      if (format.gzipped && process.stdout.isTTY)
        throw new PeekError(
          'invalid_argument',
          `A ${name} is not text, and would garble the terminal.`,
          'Give --out a file, or redirect the output.',
        );
      writeExport(recording, format, (data) => process.stdout.write(data));
      progress(holds);
      return;
    }
    const { path } = file;
    file.write(() => writeWhole(path, (write) => writeExport(recording, format, write)));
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
    write(format.gzipped ? gzipSync(pending) : printableCode(pending));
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
    // A rename would put a file in the place of a device or a pipe.
    const isStream = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    const file = isStream ? openSync(path, 'w') : openSync(partial, 'wx', 0o600);
    try {
      produce((data) => writeFileSync(file, data));
      if (!isStream) renameSync(partial, existsSync(path) ? realpathSync(path) : path);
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
