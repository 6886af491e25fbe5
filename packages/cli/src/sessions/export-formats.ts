import { bundleText } from '@peek/analysis/export/bundle';
import { harText } from '@peek/analysis/export/har';
import { markdownText } from '@peek/analysis/export/markdown';
import { rrwebText } from '@peek/analysis/export/rrweb';
import { generateTest } from '@peek/repro/test-code/generate-test';
import type { Recording } from '@peek/store/recording';
import { embeddedSession } from '../view/embedded-session';
import { viewerPage } from '../view/viewer-page';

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
      'the whole recording: page text, what was typed, what pages had stored, console lines, request and reply bodies, images, the scripts that errors name, and the source files in their stacks',
    gzipped: true,
    text: bundleText,
  },
  html: {
    endings: ['.html', '.htm'],
    holds:
      'page text, what was typed, console lines, request and reply bodies, images, and the source lines around errors',
    text: (recording) => [viewerPage(embeddedSession(recording))],
  },
  markdown: {
    endings: ['.md'],
    holds:
      'page text of the steps, what was typed, the error with its source lines, and the bodies of failing requests',
    text: markdownText,
  },
  playwright: {
    endings: ['.spec.ts', '.ts', '.js'],
    holds:
      "URLs, page text of the steps, what was typed, what the page had stored and, where it mocks the API, the server's replies",
    text: (recording) => [generateTest(recording)],
  },
  rrweb: { endings: ['.json'], holds: 'page text and what was typed', text: rrwebText },
  har: {
    endings: ['.har'],
    holds: 'URLs, headers, and request and reply bodies, which often carry page text',
    text: harText,
  },
};
