import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { mark } from '../repro/mark';
import { seeded } from '../repro/random-person';
import { APPS, rootOf, serveApp } from '../trace/apps';
import { mutationsOf } from '../trace/mutations';

const SEED = Number(process.env.SEED ?? 1);
const FAULTS_PER_APP = Number(process.env.FAULTS ?? 20);

/**
 * Plants faults by seeded mutation. A person uses the app until it throws, is slow, or shows something other than the
 * sound app did, and then marks that element. `trace_cause` is called with no arguments but the session.
 */
export default async function ({ home, row }) {
  const [browser, agent] = await Promise.all([openBrowser(home), connectAgent(home)]);
  const ranks = [];
  try {
    for (const name of process.env.APP?.split(',') ?? Object.keys(APPS)) {
      const app = await serveApp(name, home);
      try {
        await use(browser, app, name).then(({ page }) => page.close());
        const sound = await use(browser, app, name);
        await sound.page.close();
        let planted = 0;
        for (const fault of faultsOf(name, app)) {
          if (planted === FAULTS_PER_APP) break;
          app.edit(fault.file, app.read(fault.file), fault.mutated);
          const { page, symptom } = await use(browser, app, name, sound.pages, fault.kind === 'slow');
          if (symptom) {
            planted++;
            if (symptom.selector) await mark(browser, page, symptom.selector);
            const reply = await agent.call('trace_cause', { sessionId: await browser.sessionOf(page) });
            const isFaulty = ({ file, line }) =>
              file === fault.file && line >= fault.lines[0] && line <= fault.lines[1];
            ranks.push(reply.suspects.findIndex(isFaulty) + 1);
            console.log(
              `${ranks.at(-1) || '-'} ${name} ${fault.file}:${fault.line} ${fault.kind}, ${symptom.kind}, ${reply.verdict}: ${fault.change}`,
            );
            if (process.env.WHY && !(ranks.at(-1) > 0 && ranks.at(-1) <= 3))
              console.log(
                `    ${reply.summary}`,
                reply.suspects
                  .map((each) => `\n    ${each.file}:${each.line} ${each.function} ${each.why}`)
                  .join(''),
              );
          }
          await page.close();
        }
      } finally {
        await app.close();
      }
    }
  } finally {
    await Promise.all([browser.close(), agent.close()]);
  }
  const missed = (places) =>
    (100 * ranks.filter((rank) => rank === 0 || rank > places).length) / ranks.length;
  row(`Of ${ranks.length} faults, the function is not the first suspect`, missed(1), { unit: '%' });
  row('It is not among the first three', missed(3), { unit: '%', under: 20 });
  row('It is not among the five', missed(5), { unit: '%' });
}

/** One of each kind in turn, so that the commonest does not crowd out the rest. */
function faultsOf(name, app) {
  const random = seeded(SEED);
  const files = readdirSync(join(rootOf(name), 'src')).filter((file) => !/^(main|Boundary)\./.test(file));
  const all = files.flatMap((file) => mutationsOf(`src/${file}`, app.read(`src/${file}`)));
  const turns = {};
  return all
    .map((fault) => ({ ...fault, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map((fault) => {
      turns[fault.kind] = (turns[fault.kind] ?? 0) + 1;
      return { ...fault, turn: turns[fault.kind] };
    })
    .sort((a, b) => a.turn - b.turn);
}

async function use(browser, app, name, sound, mayBeSlow) {
  const page = await browser.context.newPage();
  page.setDefaultTimeout(5_000);
  let threw = false;
  page.on('pageerror', () => {
    threw = true;
  });
  page.on('console', (message) => {
    threw ||= message.type() === 'error' && /Error|crashed/.test(message.text());
  });
  const pages = [];
  const open = () =>
    Promise.all([
      page.waitForResponse('**/api/data').then(
        (reply) => reply.finished(),
        () => {},
      ),
      page.goto(app.url),
    ]);
  for (const [at, step] of [open, ...APPS[name].steps].entries()) {
    if (
      !(await step(page).then(
        () => true,
        () => false,
      ))
    )
      break;
    pages.push(await page.evaluate(READ_PAGE));
    if (threw) return { page, symptom: { kind: 'error' } };
    if (mayBeSlow && at > 0 && (await page.evaluate(WAS_SLOW))) return { page, symptom: { kind: 'slow' } };
    const selector = sound && firstDifference(pages[at], sound[at], '#app');
    if (selector) return { page, symptom: { kind: 'mark', selector } };
  }
  return { page, pages };
}

const READ_PAGE = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 50)))).then(() => {
  const read = (element) => ({
    text: element.tagName === 'INPUT' ? element.value : [...element.childNodes].map((node) => (node.nodeType === 3 ? node.data : '')).join('').trim(),
    children: [...element.children].map(read),
  });
  return read(document.querySelector('#app'));
})`;
const WAS_SLOW = `new Promise((done) => {
  const isSlow = (entry) => entry.interactionId && entry.duration > 300;
  new PerformanceObserver((list) => done(list.getEntries().some(isSlow))).observe({ type: 'event', buffered: true });
  setTimeout(done, 200);
})`;

/** The element that a person would point at: a wrong text, or a list with too few or too many rows. */
function firstDifference(now, sound, selector) {
  if (now.text !== sound.text || now.children.length !== sound.children.length) return selector;
  return now.children
    .map((child, at) => firstDifference(child, sound.children[at], `${selector} > :nth-child(${at + 1})`))
    .find(Boolean);
}
