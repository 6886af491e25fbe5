import type { Locator } from 'playwright-core';

/** Learns for `idleMs` what the page does by itself. The result lists what else it has done since. */
export async function watchEffects(target: Locator, idleMs: number, polled: string[] = []) {
  const page = target.page();
  await target.hover();
  await target.focus();
  const inPage = await page.evaluateHandle(async (ms) => {
    const [ticking, effects] = [new Set<Node>(), new Set<string>()];
    const rootsIn = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
      root,
      ...[...root.querySelectorAll('*')].flatMap((element) => {
        const inner = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument;
        return inner ? rootsIn(inner) : [];
      }),
    ];
    const roots = rootsIn(document);
    const fields = roots.flatMap((root) => [
      ...root.querySelectorAll<HTMLInputElement>('input, select, textarea'),
    ]);
    const values = () => fields.map((field) => [field.value, field.checked, field.matches(':focus')]).join();
    let idle = true;
    const observer = new MutationObserver((records) => {
      for (const { target } of records)
        if (idle) ticking.add(target);
        else if (!ticking.has(target)) effects.add('the page changed');
    });
    await new Promise((done) => setTimeout(done, 200));
    for (const root of roots) {
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      for (const type of ['scroll', 'invalid', 'copy', 'play', 'pause', 'toggle', 'fullscreenchange'])
        root.addEventListener(type, () => idle || effects.add(type), true);
    }
    if (navigator.clipboard) navigator.clipboard.writeText = async () => void effects.add('copy');
    await new Promise((done) => setTimeout(done, ms));
    idle = false;
    const before = values();
    return () => [...effects, ...(values() === before ? [] : ['a field changed'])];
  }, idleMs);

  const effects: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (!polled.includes(pathname)) effects.push(`${request.method()} ${pathname}`);
  });
  for (const event of ['dialog', 'popup', 'download', 'filechooser', 'framenavigated'])
    page.on(event as 'popup', () => effects.push(event));
  return async () => [...effects, ...(await inPage.evaluate((read) => read()).catch(() => []))];
}
