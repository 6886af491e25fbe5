/** Marks an element, or with no selector the moment, with the messages that the side panel sends. */
export async function mark(browser, tab, selector, note = 'This is wrong') {
  const place = { tabId: await browser.tabIdOf(tab), origin: new URL(tab.url()).origin };
  const start = await browser.askWorker({ type: 'start-mark', place });
  const pick =
    selector &&
    (await tab.locator(selector).evaluate((element) => {
      const handle = window[Symbol.for('peek.handle')];
      return { load: handle.load, target: { node: handle.idOf(element), tag: element.localName } };
    }));
  await browser.askWorker({ type: 'save-mark', mark: { ...start, note, ...pick } });
}
