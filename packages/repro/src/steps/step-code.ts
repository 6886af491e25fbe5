import { callCode, literal } from '../test-code/literal';
import { helperOf, isForced } from './helpers';
import type { Secret, Step } from './step';

/** The lines of a test that do what `performStep` and `awaitArrival` do. URLs of `origin` are left to `baseURL`. */
export function stepCode(step: Step, origin: string): { action: string[]; waits: string[] } {
  const { target, action, focused, awaitsUnique, settleMs, arrivesAt, loadsDocument } = step;
  // A path that starts with two slashes would name a host.
  const relative = (url: string) =>
    url.startsWith(`${origin}/`) && url[origin.length + 1] !== '/' ? url.slice(origin.length) : url;
  const receiver = focused ? 'page.keyboard' : target ? literal(target) : 'page';
  const helper = helperOf(action);
  const address = (url: string | Secret) =>
    typeof url === 'string' ? relative(url) : { ...url, otherwise: relative(url.otherwise ?? '') };
  const call = callCode(action[0] === 'goto' ? ['goto', address(action[1])] : action);
  const scroll = target ? `(element) => element.${call}` : `() => window.${call}`;
  const present = (lines: unknown[]) => lines.filter((line) => typeof line === 'string');
  const inItsTab = (lines: string[]) =>
    step.tab
      ? [
          `await inTab(page, ${literal(step.tab)}, async (page) => {`,
          ...lines.map((line) => `  ${line}`),
          '});',
        ]
      : lines;
  return {
    action: inItsTab(
      present([
        awaitsUnique && `await expect(${receiver}).toHaveCount(1);`,
        isForced(action) && `await ${receiver}.waitFor();`,
        action[0] === 'skip'
          ? undefined
          : helper
            ? `await ${call.replace('(', () => `(${helper.takesPage ? 'page' : receiver}, `)};`
            : `await ${receiver}.${action[0] === 'scrollTo' ? `evaluate(${scroll})` : call};`,
      ]),
    ),
    waits: present([
      settleMs !== undefined && `await run.${callCode(['settle', settleMs, step.pending])};`,
      arrivesAt &&
        `await expect(page).toHaveURL(${literal(typeof arrivesAt === 'string' ? relative(arrivesAt) : arrivesAt)});`,
      loadsDocument && target && 'await page.waitForLoadState();',
    ]),
  };
}
