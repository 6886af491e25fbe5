import type { Recording } from '@peek/store/recording';
import type { Frame, Page } from 'playwright-core';

/** A page to look at: a running headless one, or a recorded moment rebuilt. Screenshots, outlines and checks take either. */
export interface PageView {
  kind: 'running' | 'replay';
  /** Its viewport shows exactly the document in `root`. */
  page: Page;
  /** The frame that holds the top document. In a replay this need not be the page's main frame. */
  root: Frame;
  /** The page's own URL, which a replay's `location` is not. */
  url: string;
  /** Console lines, requests, vitals and load numbers come from here, for both kinds. */
  recording: Recording;
  /** The moment shown. */
  ts: number;
  /** What a replay could not show: a canvas, a video, a missing asset, a frame that was not recorded. */
  lacks: Lack[];
}

export interface Lack {
  what: 'canvas' | 'video' | 'frame' | 'stylesheet' | 'image' | 'font' | 'blocked';
  url?: string;
  ref?: string;
}

/** A page that is running, as it is now. */
export function runningView(page: Page, recording: Recording): PageView {
  return {
    kind: 'running',
    page,
    root: page.mainFrame(),
    url: page.url(),
    recording,
    ts: Date.now(),
    lacks: [],
  };
}
