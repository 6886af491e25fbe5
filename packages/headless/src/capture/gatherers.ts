import { type Capture, type Part, type TextRun, Unavailable } from '@peek/protocol/capture';
import { redactUrl } from '@peek/protocol/redact/url';
import type { PageView } from '../page-view';
import { gatherAxe } from './gather-axe';
import { gatherLighthouse } from './gather-lighthouse';
import { gatherLinks } from './gather-links';
import { gatherPaint } from './gather-paint';
import { gatherTabbing } from './gather-tabbing';
import type { PageCapture } from './page-capture';
import { consoleErrors, failedRequests, responseHeaders, vitals } from './recorded-parts';
import { siteFile } from './site-file';

type Gatherers = { [P in Part]: (capture: PageCapture) => Capture[P] | Promise<Capture[P]> };

/** How each part of a capture is got, in the order in which they are: those that scroll the page or take long come last. */
export const GATHERERS: Gatherers = {
  consoleErrors: ({ view }) => consoleErrors(view),
  failedRequests: ({ view }) => failedRequests(view),
  headers: ({ view }) => responseHeaders(view),
  vitals: ({ view }) => vitals(view),
  robotsTxt: ({ view, options }) => siteFile(view, 'robots.txt', options.siteFiles),
  llmsTxt: ({ view, options }) => siteFile(view, 'llms.txt', options.siteFiles),

  async document({ top, view }) {
    const facts = await top.api.evaluate((api, page) => api.gatherDocument(page), top.inspection);
    if (!facts) throw new Unavailable('The document is not HTML.');
    return { ...facts, url: view.url };
  },

  async webTools({ top, view }) {
    if (view.kind === 'replay') throw new Unavailable('A replay runs no script, so it has no WebMCP tools.');
    const tools = await top.api.evaluate((api) => api.gatherWebTools());
    if (!tools) throw new Unavailable('This browser has no document.modelContext to list tools from.');
    return tools;
  },

  overflow: ({ top }) => top.api.evaluate((api, page) => api.gatherOverflow(page), top.inspection),

  async texts(capture) {
    // Playwright copies one long string far quicker than thousands of objects.
    const lists = await capture.inFrames(({ inspection }) =>
      inspection.evaluate((page) => JSON.stringify([...page.runs.values()])),
    );
    return lists.flatMap((json): TextRun[] => JSON.parse(json));
  },

  async fonts(capture) {
    const fonts = (await capture.ask('gatherFonts')).flat();
    return fonts.map((font) => ({
      ...font,
      urls: font.urls.map(redactUrl),
      unrecorded: font.urls.some(lacks(capture.view)),
    }));
  },

  async images(capture) {
    const isLacking = lacks(capture.view);
    const images = (await capture.ask('gatherImages')).flat();
    return images.map((image) => ({ ...image, url: redactUrl(image.url), unrecorded: isLacking(image.url) }));
  },

  bareCanvases: async (capture) => (await capture.ask('gatherBareCanvases')).flat(),

  async ids(capture) {
    const facts = await capture.ask('gatherIds');
    return {
      duplicates: facts.flatMap((each) => each.duplicates),
      references: facts.flatMap((each) => each.references),
    };
  },

  anchors: async (capture) =>
    (await capture.ask('gatherAnchors')).flat().map((anchor) => ({ ...anchor, url: redactUrl(anchor.url) })),

  async forms(capture) {
    const facts = await capture.ask('gatherForms');
    return {
      forms: facts.flatMap((each) => each.forms),
      straySubmits: facts.flatMap((each) => each.straySubmits),
      fields: facts.flatMap((each) => each.fields),
    };
  },

  paint: gatherPaint,
  axe: gatherAxe,
  constraints: probe(async (capture) => (await capture.ask('gatherConstraints')).flat()),
  links: probe((capture) => gatherLinks(capture, 'internal')),
  externalLinks: probe((capture) => gatherLinks(capture, 'external')),
  lighthouse: probe(gatherLighthouse),
  tabbing: probe(gatherTabbing),
};

/** For a part that is got by trying something on the page or its server. */
function probe<T>(gather: (capture: PageCapture) => Promise<T>): (capture: PageCapture) => Promise<T> {
  return (capture) => {
    if (capture.view.kind === 'replay')
      throw new Unavailable(
        'It needs a running page, and a replay has no script and no network. Check by url.',
      );
    if (capture.options.borrowed)
      throw new Unavailable('It does not run on a login that is borrowed from a tab. Use a stored login.');
    return gather(capture);
  };
}

/** The parts that only read, and so cannot disturb one another. */
export const READ_AT_ONCE = new Set<Part>([
  'robotsTxt',
  'llmsTxt',
  'document',
  'overflow',
  'texts',
  'fonts',
  'images',
  'bareCanvases',
  'ids',
  'anchors',
  'forms',
]);

/** A `blob:` URL dies with the page that made it. */
function lacks({ kind, lacks: missing }: PageView): (url: string) => boolean {
  const urls = new Set(missing.map(({ url }) => url));
  return (url) => kind === 'replay' && (urls.has(url) || url.startsWith('blob:'));
}
