import { stringify } from 'csv-stringify/sync';
import type { Interaction } from './read-performance';

const COLUMNS =
  `id ts type target.ref target.role target.name target.tag durationMs rating inputDelayMs processingMs
  presentationMs script.file script.line script.function script.durationMs`.split(/\s+/);

/** Names come from the page, so one that a spreadsheet would run as a formula is defused. */
export function interactionsCsv(interactions: Interaction[]): string {
  return stringify(interactions, {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    quoted_match: /\r/,
  });
}
