/** Every number that a check judges by, with where it comes from. */

/** WCAG 2.2, success criteria 1.4.3 (AA) and 1.4.6 (AAA). */
export const CONTRAST = { AA: { normal: 4.5, large: 3 }, AAA: { normal: 7, large: 4.5 } } as const;

/** WCAG 2.2, "large scale": 18 points, or 14 points and bold. A point is 4/3 of a pixel. */
export const LARGE_TEXT = { pixels: 24, boldPixels: 18.66, boldWeight: 700 } as const;

/**
 * Ours. Thin strokes cover no pixel fully, so contrast read from the pixels alone comes out low. Such a
 * reading is a fault only under this share of the required ratio.
 */
export const INK_ONLY_MARGIN = 0.75;

/** Ours. The share of a text from which its loss is reported, and from which it is an error. */
export const HIDDEN_SHARE = { overlap: 0.1, overlapError: 0.3, clippedError: 0.1 } as const;

/** Lighthouse's legible font size. */
export const MIN_FONT_PIXELS = 12;

/** Ours, after WCAG technique G1, which puts the skip link at the very top. */
export const SKIP_LINK_AMONG = 5;

/** Common practice: about what a search result shows before it is cut. Search engines set no limit. */
export const TITLE_CHARS = { min: 15, max: 60 } as const;
export const DESCRIPTION_CHARS = { min: 50, max: 160 } as const;

/** Up to `good` passes, up to `poor` is a warning, and beyond it an error. */
export const VITALS = {
  /** Core Web Vitals. */
  lcp: { good: 2_500, poor: 4_000 },
  cls: { good: 0.1, poor: 0.25 },
  inp: { good: 200, poor: 500 },
  /** The other metrics of web.dev. */
  fcp: { good: 1_800, poor: 3_000 },
  ttfb: { good: 800, poor: 1_800 },
  /** Lighthouse's bands for total blocking time on mobile. */
  blockingTime: { good: 200, poor: 600 },
  /** Ours: no standard rates these events, so they take the bands of LCP, and twice those. */
  domContentLoaded: { good: 2_500, poor: 4_000 },
  load: { good: 5_000, poor: 8_000 },
  /** Lighthouse's scoring points for total byte weight. */
  resourceBytes: { good: 2_667 * 1_024, poor: 4_000 * 1_024 },
} as const;

/** The crawlers of the largest search engines, by the tokens that their makers document. */
export const SEARCH_CRAWLERS = [
  'Googlebot',
  'Bingbot',
  'DuckDuckBot',
  'Applebot',
  'YandexBot',
  'Baiduspider',
];

/** The robots.txt tokens of AI crawlers and of the agents that fetch pages for a user. */
export const AI_CRAWLERS = [
  'GPTBot',
  'OAI-SearchBot',
  'ChatGPT-User',
  'ClaudeBot',
  'Claude-SearchBot',
  'Claude-User',
  'Claude-Web',
  'anthropic-ai',
  'PerplexityBot',
  'Perplexity-User',
  'Google-Extended',
  'Applebot-Extended',
  'CCBot',
  'Bytespider',
  'Amazonbot',
  'meta-externalagent',
  'cohere-ai',
  'DuckAssistBot',
];
