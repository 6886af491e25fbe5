import type { Still } from '@peek/injected/replay/still';
import type { CDPSession, JSHandle, Page } from 'playwright-core';

/** Playwright's handles mean nothing to another DevTools session, so the elements cross under this global. */
const HANDOVER = 'peekHovered';

/**
 * Holds `:hover` on what was under the pointer. A real pointer would not reach what shows only on
 * hover, and would slide off as soon as a check scrolled. It lasts until the returned session is
 * detached, which also ends the tracking of every style sheet that it takes.
 */
export async function forceHover(
  page: Page,
  still: JSHandle<Still>,
  atRecordedSize: boolean,
): Promise<CDPSession | undefined> {
  const count = await still.evaluate(
    (moment, [name, sameSize]) => {
      const elements = moment.hovered(sameSize);
      Reflect.set(globalThis, name, elements);
      return elements.length;
    },
    [HANDOVER, atRecordedSize] as const,
  );
  if (count === 0) return undefined;
  const cdp = await page.context().newCDPSession(page);
  const [{ result }] = await Promise.all([
    cdp.send('Runtime.evaluate', { expression: HANDOVER }),
    cdp.send('DOM.enable'),
    cdp.send('CSS.enable'),
    cdp.send('DOM.getDocument', { depth: 0 }),
  ]);
  const list = await cdp.send('Runtime.getProperties', {
    objectId: result.objectId ?? '',
    ownProperties: true,
  });
  await Promise.all(
    list.result.map(async ({ value }) => {
      if (value?.subtype !== 'node' || !value.objectId) return;
      const { nodeId } = await cdp.send('DOM.requestNode', { objectId: value.objectId });
      await cdp.send('CSS.forcePseudoState', { nodeId, forcedPseudoClasses: ['hover'] });
    }),
  );
  return cdp;
}
