import { bundleText } from '@peek/analysis/export/bundle';
import { harText } from '@peek/analysis/export/har';
import { rrwebText } from '@peek/analysis/export/rrweb';
import type { Recording } from '@peek/store/recording';

export interface ExportFormat {
  /** The first is given to a file that the user does not name. */
  endings: string[];
  /** What people should know before they share it. */
  holds: string;
  gzipped?: boolean;
  text(recording: Recording): Iterable<string>;
}

export const EXPORT_FORMATS: Record<string, ExportFormat> = {
  bundle: {
    endings: ['.peek'],
    holds:
      "the whole recording: page text, what was typed, console lines, request and reply bodies, images, and the app's scripts and source maps",
    gzipped: true,
    text: bundleText,
  },
  rrweb: { endings: ['.json'], holds: 'page text and what was typed', text: rrwebText },
  har: {
    endings: ['.har'],
    holds: 'URLs, headers, and request and reply bodies, which often carry page text',
    text: harText,
  },
};
