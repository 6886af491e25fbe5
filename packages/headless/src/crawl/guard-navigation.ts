import type { Page } from 'playwright-core';
import type { Refusal } from './link-rules';

/** What became of a page's navigations. */
export interface Passage {
  /** The last address that it asked for. */
  url?: string;
  status?: number;
  refusal?: Refusal;
}

/**
 * Holds each navigation of a page to `refuse` before it is sent, and drops an answer that is a file before its
 * body is read. Playwright's own routes are not asked about redirects.
 */
export async function guardNavigation(
  page: Page,
  refuse: (url: string) => Refusal | undefined,
): Promise<Passage> {
  const passage: Passage = {};
  const cdp = await page.context().newCDPSession(page);
  const { frameTree } = await cdp.send('Page.getFrameTree');

  const allows = (url: string, status: number | undefined, header: (name: string) => string): boolean => {
    passage.url = url;
    if (status === undefined) passage.refusal ??= refuse(url);
    else passage.status = status;
    const isFile =
      /^attachment/i.test(header('content-disposition')) || !/html|^$/i.test(header('content-type'));
    if (status !== undefined && status < 300 && (isFile || status === 204))
      passage.refusal ??= { reason: 'download' };
    return !passage.refusal;
  };
  cdp.on('Fetch.requestPaused', ({ requestId, frameId, request, responseStatusCode, responseHeaders }) => {
    const header = (wanted: string): string =>
      responseHeaders?.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '';
    const goesOn = frameId !== frameTree.frame.id || allows(request.url, responseStatusCode, header);
    (goesOn
      ? cdp.send('Fetch.continueRequest', { requestId })
      : cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
    ).catch(() => {});
  });
  await cdp.send('Fetch.enable', {
    patterns: (['Request', 'Response'] as const).map((requestStage) => ({
      resourceType: 'Document',
      requestStage,
    })),
  });
  return passage;
}
