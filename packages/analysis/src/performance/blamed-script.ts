import type { Row } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Sources } from '../source/sources';

export interface BlamedScript {
  file: string;
  line?: number;
  column?: number;
  function?: string;
  invoker?: string;
  durationMs: number;
}

/** The longest script of an interaction. The browser names where it was entered, such as a listener, not the slow line. */
export function blamedScript(sources: Sources, { script, ts }: Row<'interaction'>): BlamedScript | undefined {
  if (!script) return undefined;
  const place = sources.frameAt(script.url, script.position, script.function, ts) ?? {
    file: clip(script.url, 200),
    function: script.function || undefined,
  };
  return {
    ...place,
    invoker: script.invoker && clip(script.invoker, 100),
    durationMs: Math.round(script.durationMs),
  };
}
