import { RECORDER_BINDING } from '@peek/protocol/recorder-binding';
import type { BrowserContext, Page, Request } from 'playwright-core';
import { bundleSource } from '../page-bundle';
import { PageRecorder } from './page-recorder';

/** Records each page of a context from its first script on. The result gives a page's recorder. */
export async function recordContext(context: BrowserContext): Promise<(page: Page) => PageRecorder> {
  const recorders = new WeakMap<Page, PageRecorder>();
  /** A popup's first request is made before its page exists. */
  const homeless = new Set<Request>();

  const pageOf = (request: Request): Page | undefined => {
    try {
      return request.frame().page();
    } catch {
      return undefined;
    }
  };
  const recorderOf = (page: Page): PageRecorder => {
    const recorder = recorders.get(page) ?? new PageRecorder(page);
    recorders.set(page, recorder);
    return recorder;
  };
  const note = (request: Request, ended: boolean): void => {
    const page = pageOf(request);
    if (page) recorderOf(page).requests.note(request, ended);
    else if (ended && request.isNavigationRequest()) homeless.add(request);
  };

  context.on('request', (request) => note(request, false));
  context.on('response', (response) => note(response.request(), false));
  context.on('requestfinished', (request) => note(request, true));
  context.on('requestfailed', (request) => note(request, true));
  context.on('page', () => {
    for (const request of [...homeless]) if (homeless.delete(request)) note(request, true);
  });
  await Promise.all([
    context.exposeBinding(RECORDER_BINDING, ({ page }, entriesJson: unknown) =>
      recorderOf(page).receive(entriesJson),
    ),
    context.addInitScript(bundleSource('session-recorder')),
  ]);
  return recorderOf;
}
