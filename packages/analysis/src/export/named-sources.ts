import { sourcePath } from '@peek/protocol/source-path';
import type { Recording } from '@peek/store/recording';
import { elementSource, recordedCode } from '../source/element-source';
import { Sources } from '../source/sources';

/** A source map holds all of an app's files. Returns a test for those that the session's stacks and elements name. */
export function namedSources(recording: Recording): (source: string) => boolean {
  const files = [...namedFiles(recording)];
  return (source) => {
    // A frame's file is the source's name, after whatever folder the map puts before it.
    const path = sourcePath(source).replace(/^\/+/, '');
    return files.some((file) => file === path || file.endsWith(`/${path}`));
  };
}

function namedFiles(recording: Recording): Set<string> {
  const sources = new Sources(recording);
  const files = new Set<string>();
  for (const row of recording.everyRow()) {
    const script = row.kind === 'interaction' ? row.script : undefined;
    const entered = script && sources.frameAt(script.url, script.position, undefined, row.ts);
    if (entered) files.add(entered.file);
    if (row.kind === 'marker' || row.kind === 'frustration' || row.kind === 'interaction') {
      const { renderedAt, handler } = elementSource(row, recordedCode(recording, row.ts)).element ?? {};
      for (const file of [renderedAt?.file, handler?.file]) if (file) files.add(file);
    }
    for (const stack of stacksIn(row)) for (const file of sources.filesOf(stack, row.ts)) files.add(file);
  }
  return files;
}

function stacksIn(value: object): string[] {
  return Object.entries(value).flatMap(([key, field]) => {
    if (typeof field === 'string') return key === 'stack' ? [field] : [];
    return typeof field === 'object' && field !== null ? stacksIn(field) : [];
  });
}
