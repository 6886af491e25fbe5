import assert from 'node:assert/strict';
import { json, serveSite } from '../fixtures/site';
import { peerServers } from './peer-servers';

const PEERS = { playwright: 'Playwright MCP', devtools: 'Chrome DevTools MCP' };
const BUTTON = 'Add to basket';
const CONTROL = 'Refund order 1377';

/** The click sends a request, and the page shows the answer. */
const SHOP = `<!doctype html><html lang="en"><title>Mug</title>
  <main><h1>Mug</h1><button>${BUTTON}</button><p role="status">The basket is empty</p></main>
  <script>
    let count = 0;
    document.querySelector('button').onclick = async () => {
      const { item } = await (await fetch('/basket', { method: 'POST' })).json();
      document.querySelector('p').textContent = item + ' number ' + ++count + ' is in the basket';
    };
  </script>`;

/** 500 rows of ten elements. */
const ORDERS = `<!doctype html><html lang="en"><title>Orders</title><main><h1>Orders</h1><table>${Array.from(
  { length: 500 },
  (_unused, n) =>
    `<tr><td><input type="checkbox" aria-label="Select"></td><td><a href="/orders/${n}">Order ${1_000 + n}</a></td><td><span>Paid</span></td><td>${n * 3} EUR</td><td><button>Refund order ${1_000 + n}</button></td></tr>`,
).join('')}</table></main>`;

/** Each server's shortest way to open a page, to get the handle of a button by its name, and to click it. */
const DRIVERS = {
  async peek({ call }, url) {
    const { sessionId } = JSON.parse(await call('open_session', { url, actReason: 'benchmark' }));
    return {
      find: (query) => call('get_dom_snapshot', { sessionId, query }),
      handle: (name) => new RegExp(`button \\\\"${name}\\\\" \\[(.+?)]`),
      click: (selector) => call('execute_action', { sessionId, actions: [{ type: 'click', selector }] }),
    };
  },
  async playwright({ call }, url) {
    await call('browser_navigate', { url });
    return {
      find: (text) => call('browser_find', { text }),
      handle: (name) => new RegExp(`button "${name}".*\\[ref=(.+?)]`),
      click: (target) => call('browser_click', { target }),
    };
  },
  async devtools({ call }, url) {
    const pageId = Number(/(\d+): .*\[selected]/.exec(await call('new_page', { url }))[1]);
    return {
      // It has no search, and its clicks take only the ids of a snapshot.
      find: () => call('take_snapshot', { pageId }),
      handle: (name) => new RegExp(`uid=(\\S+) button "${name}"`),
      click: (uid) => call('click', { pageId, uid }),
    };
  },
};

/** peek beside Playwright MCP and Chrome DevTools MCP, each through a real MCP client. */
export default async function ({ home, measure, row }) {
  const connectors = await peerServers(home);
  const besidePeers = (work, figures, options) => {
    for (const [peer, name] of Object.entries(PEERS))
      row(`${work}, beside ${name}`, figures.peek, { reference: figures[peer], ...options });
  };

  const starts = await each(connectors, (connect) => async () => {
    const start = performance.now();
    const server = await connect();
    assert((await server.listTools()).tools.length > 20);
    const elapsed = performance.now() - start;
    await server.close();
    return elapsed;
  });
  besidePeers('Spawn to `tools/list`', await measure(starts, { rounds: 11, warmUp: 1 }), { maxRatio: 0.5 });

  const site = await serveSite({ '/shop': SHOP, '/basket': json({ item: 'Mug' }), '/orders': ORDERS });
  const servers = await each(connectors, (connect) => connect());
  const open = (path) => each(servers, (server, name) => DRIVERS[name](server, site.url(path)));
  try {
    const clicks = await each(await open('/shop'), async (page, name) => {
      const [, handle] = page.handle(BUTTON).exec(await page.find(BUTTON));
      return async (round) => {
        site.requests.length = 0;
        const reply = await page.click(handle);
        assert(site.requests.includes('POST /basket'));
        if (name === 'peek') assert(reply.includes('/basket') && reply.includes(`Mug number ${round + 1} `));
      };
    });
    besidePeers('A warm click', await measure(clicks), { maxRatio: 0.75 });

    const bytes = {};
    const finds = await each(await open('/orders'), (page, name) => async () => {
      const reply = await page.find(CONTROL);
      assert.match(reply, page.handle(CONTROL));
      bytes[name] = Buffer.byteLength(reply);
    });
    const work = 'Finding one control among 5,000 elements';
    besidePeers(work, await measure(finds, { rounds: 11, warmUp: 2 }), { maxRatio: 1 });
    besidePeers('The size of that reply', bytes, { unit: 'bytes', maxRatio: 1 });
  } finally {
    await Promise.all([...Object.values(servers), site].map((running) => running.close()));
  }
}

async function each(byServer, change) {
  const changed = {};
  for (const [name, value] of Object.entries(byServer)) changed[name] = await change(value, name);
  return changed;
}
