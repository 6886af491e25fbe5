import { serveSite } from '../fixtures/site';
import { drag, paste } from './hands';
import { LOCAL_ONLY, stateOfPage } from './page-state';

/** Someone who uses real apps at random, with mouse and keyboard, and whose sessions are then rerun. */

const APPS = [
  ...['vanillajs', 'react', 'angularjs', 'backbone'].map(
    (name) => `/npm/todomvc/examples/${name}/index.html`,
  ),
  '/repro/swagger.html',
  '/repro/quill.html',
  '/repro/shoelace.html',
  '/npm/startbootstrap-sb-admin-2/tables.html',
  '/repro/board.html',
  '/repro/map.html',
  '/repro/notes.html',
];
const WORDS = ['milk', 'London', 'call Ann', 'Tokyo 42', 'books', 'Übung'];
const KEYS = ['Enter', 'Enter', 'Enter', 'Tab', 'Escape', 'Backspace', 'Shift+Home', 'Control+z'];
/** The soak's loader wraps named functions in a helper of its own, which a page lacks. */
const NAME_HELPER = 'globalThis.__name = (named) => named';
const MODIFIERS = ['Shift', 'Control', 'Alt'];

/** Numbers from 0 to 1 that a seed decides (mulberry32). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page: the middle of each control that shows, and that does not lead off the site. */
function controlsOfPage() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? all(element.shadowRoot) : []),
    ]);
  const controls =
    'a[href], button, input, label, summary, th[aria-controls], sl-option, [role=tab], [role=button], [contenteditable=true], ul[aria-label] li, #map';
  const topAt = (x, y, root = document) => {
    const top = root.elementFromPoint(x, y);
    return top?.shadowRoot && top.shadowRoot !== root ? (topAt(x, y, top.shadowRoot) ?? top) : top;
  };
  return all(document)
    .filter((element) => element.matches(controls) && !element.matches('[target], [type=file], :disabled'))
    .flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = {
        x: x + width / 2,
        y: y + height / 2,
        width,
        height,
        isLink: element.matches('a[href]'),
        typed: element.matches('input:not([type=checkbox], [type=radio]), [contenteditable]'),
      };
      const top = width > 0 ? topAt(spot.x, spot.y) : null;
      const link = top?.closest('a[href]');
      const isReached =
        top &&
        (element.contains(top) || top === element.getRootNode().host || element.shadowRoot?.contains(top));
      return isReached &&
        (!link || (link.origin === location.origin && !/login|register|password/.test(link.href)))
        ? [spot]
        : [];
    });
}

/** Runs in the page: resolves once nothing has changed or moved for a moment, as a person waits. */
function rest() {
  return new Promise((resolve) => {
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(
        () =>
          document
            .getAnimations()
            .some(({ playState, effect }) => playState === 'running' && effect.getTiming().iterations === 1)
            ? wait()
            : resolve(),
        250,
      );
    };
    new MutationObserver(wait).observe(document, { subtree: true, childList: true, attributes: true });
    wait();
  });
}

/** Runs in the page: where two states first differ, or nothing. */
function differenceFrom(...states) {
  const [now, recorded] = states.map((state) => JSON.stringify(state));
  if (now === recorded) return '';
  const at = Math.max(0, now.split('').findIndex((character, index) => character !== recorded[index]) - 40);
  return `It was ${recorded.slice(at, at + 120)} and is ${now.slice(at, at + 120)}`;
}

async function use(tab, random, moves) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  await tab.addInitScript(NAME_HELPER);
  await tab.evaluate(`void (${NAME_HELPER})`);
  const atRest = async () => {
    // A link may have led to another document meanwhile.
    while (
      !(await tab.evaluate(rest).then(
        () => true,
        (error) => (/context was destroyed/.test(error.message) ? false : Promise.reject(error)),
      ))
    )
      await tab.waitForFunction('document.readyState === "complete"');
    // A page that comes back from the cache has no load event.
    await tab.waitForFunction('document.readyState === "complete"');
  };
  for (let move = 0; move < moves; move++) {
    await atRest();
    const controls = await tab.evaluate(controlsOfPage);
    const fields = controls.filter(({ typed }) => typed);
    const control = pick(fields.length > 0 && random() < 0.35 ? fields : controls);
    if (!control) break;
    const near = ({ x, y, width, height }) => ({
      x: Math.round(x + (random() - 0.5) * width * 0.6),
      y: Math.round(y + (random() - 0.5) * height * 0.6),
    });
    const { x, y } = control.height > 100 ? near(control) : control;
    const kind = random();
    await tab.mouse.move(x, y);
    if (kind < 0.08 && (await tab.evaluate('navigation.canGoBack')))
      await tab.goBack({ waitUntil: 'commit' });
    else if (kind < 0.18) await tab.mouse.wheel(0, pick([-240, -120, 120, 240]));
    else if (kind < 0.38 && !control.isLink) await drag(tab, { x, y }, near(pick(controls)));
    else {
      // A link would open in a tab of its own, or be saved.
      const held = kind < 0.5 && !control.isLink ? [pick(MODIFIERS)] : [];
      for (const key of held) await tab.keyboard.down(key);
      await tab.mouse.click(x, y, { clickCount: !control.typed && random() < 0.1 ? 2 : 1 });
      for (const key of held) await tab.keyboard.up(key);
      if (!control.typed) continue;
      await atRest();
      if (random() < 0.25) await paste(tab, pick(WORDS));
      else await tab.keyboard.type(pick(WORDS), { delay: 20 });
      await tab.keyboard.press(pick(KEYS));
    }
  }
  // A click that changed nothing would otherwise be the subject, and the steps would end at it.
  await atRest();
  for (let presses = 0; presses < 5; presses++) await tab.keyboard.press('F9');
  await atRest();
}

/** Records one seeded session and reruns it. `same` says whether the rerun ended in the state that the person did. */
export async function rerunRandomSession({ browser, agent }, seed, moves = 6) {
  const site = await serveSite();
  site.server.prependListener('request', (_request, response) =>
    response.setHeader('content-security-policy', LOCAL_ONLY),
  );
  const app = APPS[seed % APPS.length];
  const random = seeded(seed);
  if (app.includes('notes')) {
    const earlier = await browser.open(site.url(app));
    await use(earlier, random, 4);
    await earlier.close();
  }
  const tab = await browser.open(site.url(app));
  try {
    await tab.waitForLoadState('networkidle');
    const sessionId = await browser.sessionOf(tab);
    await use(tab, random, moves);
    const recorded = await tab.evaluate(stateOfPage);
    // Where the app threw on the way, a condition that always holds has the run go on through every step.
    const { subject } = await agent.call('get_user_action_before_error', { sessionId });
    const whole = subject && { from: 1, expect: [{ kind: 'url_contains', expected: '/' }] };
    const reply = await agent.call('rerun_session', { sessionId, ...whole, maxChars: 40_000 });
    await agent.call('request_authorization', { sessionId: reply.sessionId, reason: 'Reading the state' });
    const { results } = await agent.call('execute_action', {
      sessionId: reply.sessionId,
      actions: [
        {
          type: 'evaluate',
          value: `${NAME_HELPER}, (${differenceFrom})((${stateOfPage})(), ${JSON.stringify(recorded)})`,
        },
      ],
    });
    await agent.call('close_session', { sessionId: reply.sessionId });
    const alarmed =
      reply.verdict === 'diverged' && !reply.divergence.reason.includes('held in the recording');
    const [{ value: difference }] = results;
    const summary = [reply.summary, difference, reply.steps.map(({ action }) => action).join('; ')].join(
      '\n  ',
    );
    return { seed, app, same: difference === '', alarmed, verdict: reply.verdict, summary };
  } finally {
    await tab.close();
    await site.close();
  }
}
