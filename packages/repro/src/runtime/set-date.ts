import type { BrowserContext } from 'playwright-core';

/** Has `Date` run on from a time that is over five minutes ago. Playwright's own clock would also fake `performance`. */
export async function setDate(context: BrowserContext, time: string) {
  const behind = Date.now() - Date.parse(time);
  if (Math.abs(behind) < 300_000) return;
  await context.addInitScript((ms) => {
    const { now } = Date;
    Date.now = () => now() - ms;
    const construct = (real: DateConstructor, args: unknown[], kind: NewableFunction) =>
      Reflect.construct(real, args.length ? args : [now() - ms], kind);
    globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
      construct,
      apply: () => `${new Date()}`,
    });
  }, behind);
}
