import { serveSite } from '../fixtures/site';

/** The list is out of view, since painting twenty tabs would take all the CPU. */
const page = (
  everyMs,
) => `<title>Counter</title><link rel="icon" href="data:,"><ol style="position: fixed; top: 100%"></ol><script>
  const name = location.search.slice(1);
  let count = 0;
  const timer = setInterval(() => {
    console.log(name + ' ' + ++count);
    document.querySelector('ol').append(Object.assign(document.createElement('li'), { textContent: 'item ' + count }));
    if (count % 10 === 3) fetch('/tick?' + name + '-' + count);
    if (count % 10 === 8) new Image().src = '/tick?' + name + '-' + count;
  }, ${everyMs});
</script>`;

/** Pages that log, show and request 1, 2, 3…, so that a hole or a repeat anywhere in a record shows. */
export async function serveCounters(everyMs) {
  const served = new Map();
  const site = await serveSite({
    '/': page(everyMs),
    '/tick': (request, response) => {
      served.set(request.url.split('?')[1], Date.now());
      response.writeHead(204).end();
    },
  });
  const counters = [];
  return {
    ...site,
    counters,
    /** When each request arrived, by its query. */
    served,
    async openIn(browser) {
      const name = `page${counters.length}`;
      const tab = await browser.open(site.url(`/?${name}`));
      const counter = {
        name,
        tab,
        sessionId: await browser.sessionOf(tab),
        /** How far it is known to have counted. */
        counted: 0,
        look: async () => (counter.counted = await tab.evaluate('count')),
        stop: async () => (counter.counted = await tab.evaluate('clearInterval(timer), count')),
      };
      counters.push(counter);
      return counter;
    },
  };
}
