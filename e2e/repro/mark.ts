/** Marks an element, or with no selector the moment, with the messages that the side panel sends. */
export async function mark(browser, tab, selector, note = 'This is wrong') {
  const place = { tabId: await browser.tabIdOf(tab), origin: new URL(tab.url()).origin };
  const start = await browser.askWorker({ type: 'start-mark', place });
  if (selector) await browser.askWorker({ type: 'inject-picker', place });
  const pick =
    selector &&
    (await tab.locator(selector).evaluate((element) => {
      const handle = window[Symbol.for('peek.handle')];
      let provenance;
      addEventListener(
        'peek:provenance',
        ({ detail }) => {
          provenance = detail;
        },
        { once: true },
      );
      element.dispatchEvent(new CustomEvent('peek:provenance-of', { composed: true }));
      return {
        load: handle.load,
        target: { node: handle.idOf(element), tag: element.localName },
        provenance,
      };
    }));
  await browser.askWorker({ type: 'save-mark', mark: { ...start, note, ...pick } });
}
