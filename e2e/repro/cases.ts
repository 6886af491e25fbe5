import { json } from '../fixtures/site';

/**
 * Small apps with a bug each. `app` is recorded while `person` uses it; by default they click "Go". Each of `later`
 * is the app at a later time, as changes to its routes, with the verdict that it deserves and what the reply says.
 * With `blind`, the test file passes, since it cannot know of a missing control: peek's own run of it must diverge.
 */

export const page = (script, html = '') =>
  `<!doctype html><title>App</title><button onclick="go()">Go</button>${html}<script>${script}</script>`;
const app = (script, html) => ({ '/': page(script, html) });
const script = (code) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const slowly = (route) => (request, response) => setTimeout(() => route(request, response), 2_000);
const CALL = 'async function go() { const reply = await (await fetch("/api")).json(); reply.user.name; }';
const UNRELATED = '\nconst unrelated = true;';
const click = (tab, text = 'Go') => tab.getByText(text, { exact: true }).click();
const blind = true;

const ZOOM = `let zoom = 1; document.querySelector('div').addEventListener('wheel', (e) => { e.preventDefault(); zoom++; });
  function go() { if (zoom > 1) null.zoomed; }`;
const MAP = '<div style="width:200px;height:200px"></div>';
const UNITS = 'function go() { if (localStorage.secret) null.converted; }';
const TOTAL =
  'let total = 0; addEventListener("dragover-like", () => { document.querySelector("p").textContent = ++total; }); function go() { if (total) null.counted; }';
const CAUGHT = (rest) => `function go() { try { null.save; } catch (error) { ${rest} } }`;
const due = (words) =>
  app(
    `function go() { document.querySelector('li').innerHTML = 'Rent <button onclick="this.after(1)">${words}</button>'; }`,
    '<ul><li></li></ul>',
  );
const SUM = (sum) => script(`function go() { document.querySelector('output').value = 120 ${sum} 80; }`);
const FORM =
  '<input id="name" aria-label="Name"><input id="agree" type="checkbox" aria-label="Agree"><button id="next" disabled>Next</button><ul><li>a</li></ul>';
const CLOCK = 'setInterval(() => { document.querySelector("time").textContent = Date.now(); }, 300);';
const LIST =
  'fetch("/api").then((r) => r.json()).then((all) => { window.all = all; document.querySelector("p").textContent = all.map(({ name }) => name); }); function go() { all.map(({ name }) => name.length > 3 && null.long); }';

export const CASES = {
  'an error from a timer, edited before any rerun': {
    app: app('function go() { setTimeout(() => null.late, 1500); }'),
    later: [
      [
        'fixed',
        app('function go() {}'),
        { evidence: [/every checkpoint/, /code has changed/, /nothing else broke/] },
      ],
      ['reproduced', {}],
    ],
  },
  'an error after a reply': {
    app: { ...app(CALL), '/api': json({}) },
    later: [
      ['reproduced', { '/api': slowly(json({})) }],
      [
        'fixed',
        { '/api': json({ user: { name: 'Ann' } }) },
        { evidence: [/reproduced the bug/, /GET \/api/, /nothing/] },
      ],
    ],
  },
  'an error that a refusing or dead API hides': {
    app: {
      ...app(
        'async function go() { (await fetch("/api").then((r) => r.ok ? r.json() : { user: {} }, () => ({ user: {} }))).user.name; }',
      ),
      '/api': json({}),
    },
    later: [
      ['diverged', { '/api': json({}, 401) }, { summary: /login/ }],
      ['diverged', { '/api': (request) => request.destroy() }, { summary: /no answer/ }],
    ],
  },
  'an error that an edit swaps for another fault': {
    app: app('function go() { const e = {}; e.map(); }'),
    later: [
      ['reproduced', app('\n\nfunction go() { const n = 1, Tt = {}; Tt.map(); }')],
      [
        'diverged',
        app('function go() { throw new RangeError("Another fault"); }'),
        { newErrors: [{ message: /Another fault/ }] },
      ],
      [
        'diverged',
        { ...app('function go() { location = "/broken"; }'), '/broken': json({}, 500) },
        { summary: /500/ },
      ],
      [
        'diverged',
        app('function go() { document.body.innerHTML = "<h1>Something went wrong</h1>"; }'),
        { summary: /crash screen/ },
      ],
      [
        'diverged',
        app('function go() { try { ({}).map(); } catch (error) { console.error(error); } }'),
        { summary: /not a function/ },
      ],
    ],
  },
  'a logged error with a format and an id': {
    app: app('function go() { console.error("Saving %s failed", "draft " + Date.now(), { retry: false }); }'),
    later: [
      ['reproduced', {}],
      ['diverged', app('function go() { console.error("Could not save"); }'), { summary: /Could not save/ }],
    ],
  },
  'a catch that logs the error and then a note': {
    app: app(CAUGHT('console.error(error); console.error("Error Info:", { at: "go" });')),
    subject: { message: /reading 'save'/ },
    later: [
      ['reproduced', app(CAUGHT('console.error(error);'))],
      ['fixed', app('function go() {}')],
    ],
  },
  'a logged object, beside another': {
    app: app('console.error({ code: 2 }); function go() { console.error({ code: 1 }); }'),
    subject: { message: '{code: 1}' },
    later: [
      ['reproduced', {}],
      ['fixed', app('console.error({ code: 2 }); function go() {}')],
    ],
  },
  'a thrown object': {
    app: app('function go() { Promise.reject({ code: 7 }); }'),
    later: [['reproduced', {}]],
  },
  'a button that throws, and a widget that logs later': {
    app: app('function go() { setTimeout(() => console.error("socket closed"), 900); null.clicked; }'),
    person: (tab) => Promise.all([tab.waitForEvent('console'), click(tab)]),
    subject: { message: /clicked/ },
    later: [['reproduced', app('function go() { null.clicked; }')]],
  },
  'an error on load, which a missing page hides': {
    app: app('function go() { document.body.append("Gone"); } JSON.parse("{");'),
    later: [
      ['reproduced', {}],
      ['diverged', { '/': json({}, 404) }],
    ],
  },
  'an error that needs the same answers to dialogs': {
    app: app('function go() { if (prompt("Name?") === "Bob" && !confirm("Sure?")) null.asked; }'),
    later: [['reproduced', {}]],
  },
  'an error that needs a masked address and a masked answer': {
    app: app(
      'function go() { if (location.search.endsWith("9") && prompt("Password?") === "Bob") null.asked; }',
    ),
    path: '/?token=a1b2c3d4e5f6g7h8i9',
    args: { secrets: { url: '?token=a1b2c3d4e5f6g7h8i9', prompt: 'Bob' } },
    later: [['reproduced', {}]],
  },
  'a failed request, after an older error and a warning': {
    app: {
      ...app(
        'function old() { null.old; } function go() { console.error("Warning: Each child needs a key"); fetch("/api", { method: "POST" }); }',
        '<a onclick="old()">Old</a>',
      ),
      '/api': json({}, 500),
    },
    person: async (tab) => {
      await click(tab, 'Old');
      await Promise.all([tab.waitForResponse('**/api'), click(tab)]);
    },
    subject: { kind: 'failed-request' },
    later: [
      ['reproduced', {}, { writes: [{ method: 'POST', status: 500 }] }],
      ['diverged', { '/api': json({}, 409) }, { summary: /refused/ }],
      ['diverged', { '/api': json({ error: 'That email is already in use' }) }, { summary: /refused/ }],
      ['fixed', { '/api': json({}) }, { summary: /1 write: POST \/api/ }],
    ],
  },
  'a failed read whose log is deleted': {
    app: {
      ...app('function go() { fetch("/api").then((r) => r.ok || console.error("No report")); }'),
      '/api': json({}, 500),
    },
    later: [['diverged', app('function go() { fetch("/api"); }'), { summary: /500/ }]],
  },
  'a 500 that should be a refusal in words': {
    app: {
      ...app(
        'async function go() { document.querySelector("p").textContent = (await (await fetch("/api", { method: "POST" })).json()).text; }',
        '<p></p>',
      ),
      '/api': json({ text: 'Failed' }, 500),
    },
    person: async (tab) => {
      await click(tab);
      await tab.getByText('Failed').waitFor();
    },
    subject: { kind: 'expectation' },
    args: { expect: [{ kind: 'text_equals', selector: 'p', expected: 'Wrong password' }] },
    later: [['fixed', { '/api': json({ text: 'Wrong password' }, 401) }]],
  },
  'an error that needs a place and a path on a canvas, and a row with a made-up name': {
    app: app(
      `const seen = []; for (const type of ['pointerdown', 'pointerup']) document.querySelector('canvas').addEventListener(type, (e) => seen.push(e.offsetX));
      document.querySelector('b').textContent = 'table_' + crypto.randomUUID(); function go() { if (seen.join() === '20,20,40,140') null.drawn; }`,
      '<b onclick="this.title = 1"></b><div><canvas></canvas></div>',
    ),
    person: async (tab) => {
      await tab.locator('canvas').click({ position: { x: 20, y: 20 } });
      await tab.locator('canvas').dragTo(tab.locator('canvas'), {
        sourcePosition: { x: 40, y: 20 },
        targetPosition: { x: 140, y: 60 },
      });
      await tab.locator('b').click();
      await click(tab);
    },
    later: [['reproduced', {}]],
  },
  'a GraphQL error': {
    app: {
      ...app('function go() { fetch("/graphql", { method: "POST" }).then((r) => r.json()); }'),
      '/graphql': json({ errors: [{ message: 'No user "7"' }] }),
    },
    subject: { kind: 'failed-request' },
    later: [['reproduced', {}]],
  },
  'an error that needs a turn of the wheel': {
    app: app(ZOOM, MAP),
    person: async (tab) => {
      await tab.locator('div').hover();
      await tab.mouse.wheel(0, 100);
      await tab.waitForFunction('zoom > 1');
      await click(tab);
    },
    later: [['reproduced', app(ZOOM + UNRELATED, MAP)]],
  },
  'an error that needs a stored value which was masked': {
    app: app(UNITS),
    person: async (tab) => {
      await tab.evaluate(() => localStorage.setItem('secret', 'imperial'));
      await tab.reload();
      await click(tab);
    },
    later: [['diverged', app(UNITS + UNRELATED), { caveats: [/1 localStorage item/, /masked/] }, blind]],
  },
  'an error that needs an input which is not recorded': {
    app: app(TOTAL, '<p>0</p>'),
    person: async (tab) => {
      await tab.evaluate(() => dispatchEvent(new Event('dragover-like')));
      await tab.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      await click(tab);
    },
    later: [
      [
        'diverged',
        app(TOTAL + UNRELATED, '<p>0</p>'),
        { divergence: { step: 2, recorded: '1', now: '0' } },
        blind,
      ],
    ],
  },
  'an error that comes only in the browser that recorded it': {
    app: app('function go() { if (window.rare) null.rare; }'),
    person: async (tab) => {
      await tab.evaluate('rare = true');
      await click(tab);
    },
    later: [
      ['diverged', {}, { summary: /neither the code nor/ }, blind],
      [
        'diverged',
        app(`function go() { if (window.rare) null.rare; }${UNRELATED}`),
        { summary: /before the code changed/ },
        blind,
      ],
    ],
  },
  'an error whose data has gone': {
    app: { ...app(LIST, '<p></p>'), '/api': json([{ name: 'Al' }, { name: 'Bertha' }]) },
    person: async (tab) => {
      await tab.getByText('Bertha').waitFor();
      await click(tab);
    },
    later: [
      ['reproduced', {}],
      [
        'diverged',
        { ...app(LIST + UNRELATED, '<p></p>'), '/api': json([{ name: 'Al' }]) },
        { summary: /other data/ },
        blind,
      ],
    ],
  },
  'an error that needs a masked value of a recorded reply': {
    app: {
      ...app(
        'async function go() { if ((await (await fetch("/api")).json()).password.endsWith("9")) null.odd; }',
      ),
      '/api': json({ password: 'hunter-2-hunter-9' }),
    },
    args: { network: 'recorded' },
    later: [['diverged', {}, { caveats: [/masked/] }, blind]],
  },
  'a dead button, clicked twice beside a clock': {
    app: app(`${CLOCK} function go() {}`, '<time></time>'),
    person: async (tab, { problems }) => {
      await tab.evaluate(() => new Promise((done) => setTimeout(done, 2_000)));
      await click(tab);
      await problems('dead-click', 1);
      await click(tab);
      await problems('dead-click', 2);
    },
    subject: { kind: 'dead-click' },
    later: [
      ['reproduced', {}],
      [
        'fixed',
        app(
          `${CLOCK} function go() { document.querySelector('dialog').showModal(); }`,
          '<time></time><dialog>Sure?</dialog>',
        ),
      ],
    ],
  },
  'a slow button': {
    app: app(
      'function go() { for (const end = Date.now() + 2000; Date.now() < end; ); document.body.append("Sorted"); }',
    ),
    subject: { kind: 'slow-interaction' },
    later: [
      ['reproduced', {}],
      ['fixed', app('function go() { document.body.append("Sorted"); }')],
    ],
  },
  'a marked button with the wrong words, which was clicked': {
    app: due('Due tomorrow'),
    person: async (tab, { mark }) => {
      await click(tab);
      await click(tab, 'Due tomorrow');
      await mark('li button');
    },
    subject: { kind: 'expectation' },
    args: { expect: [{ kind: 'text_equals', expected: 'Due in two days' }] },
    later: [
      [
        'reproduced',
        {},
        { expectations: [{ passed: false, actual: 'Due tomorrow', recorded: 'Due tomorrow' }] },
      ],
      ['reproduced', due('Due today')],
      ['fixed', due('Due in two days'), { expectations: [{ passed: true, recorded: 'Due tomorrow' }] }],
    ],
  },
  'a mark with no conditions, after an older error': {
    app: app('function go() { document.querySelector("p").textContent = "3 item"; } null.old;', '<p></p>'),
    person: async (tab, { mark }) => {
      await click(tab);
      await mark('p');
    },
    subject: { kind: 'marker' },
    later: [
      ['reproduced', {}, { next: /expect/ }],
      [
        'diverged',
        app('function go() { document.querySelector("p").textContent = "3 items"; }', '<p></p>'),
        { divergence: { now: '3 items' } },
        blind,
      ],
    ],
  },
  'a wrong sum in a script whose length stays the same': {
    app: { '/': `${page('', '<output></output>')}<script src="/app.js"></script>`, '/app.js': SUM('-') },
    subject: { kind: 'expectation' },
    args: { expect: [{ kind: 'text_contains', selector: 'output', expected: '200' }] },
    later: [
      ['reproduced', {}],
      ['fixed', { '/app.js': SUM('+') }],
    ],
  },
  'missing effects of every kind, edited before any rerun': {
    app: { ...app('function go() { document.body.append("Done"); }', FORM), '/api': json({}) },
    subject: { kind: 'expectation' },
    args: {
      expect: [
        { kind: 'value_equals', selector: '#name', expected: 'Ann' },
        { kind: 'element_checked', selector: '#agree' },
        { kind: 'element_enabled', selector: '#next' },
        { kind: 'attribute_equals', selector: '#next', attribute: 'title', expected: 'On' },
        { kind: 'element_count', selector: 'li', expected: '>=2' },
        { kind: 'element_visible', selector: 'li b' },
        { kind: 'element_exists', selector: 'li i', expected: 'false' },
        { kind: 'text_contains', expected: 'b c' },
        { kind: 'request_sent', expected: 'PUT /api' },
        { kind: 'url_contains', expected: '#done' },
        { kind: 'title_contains', expected: 'Saved' },
        { kind: 'no_console_errors' },
      ],
    },
    later: [
      [
        'fixed',
        app(
          `function go() { const $ = (css) => document.querySelector(css); $('#name').value = 'Ann'; $('#agree').checked = true;
          Object.assign($('#next'), { disabled: false, title: 'On' }); $('ul').innerHTML += '<li><b>b</b> c</li>';
          fetch('/api', { method: 'PUT' }); location.hash = 'done'; document.title = 'Saved'; }`,
          FORM,
        ),
      ],
    ],
  },
  'conditions that say nothing of the bug': {
    app: app('function go() { null.thrown; }'),
    subject: { kind: 'expectation' },
    args: { expect: [{ kind: 'title_contains', expected: 'App' }] },
    later: [['diverged', {}, { summary: /held in the recording too/ }, blind]],
  },
  'no bug, and an error that the recording had too, beside ids and a counter': {
    app: app(
      `let n = 0; setInterval(() => { document.querySelector('p').textContent = 'Open for ' + ++n + ' ticks'; }, 200);
      function go() { fetch('/api'); document.body.append('Order ' + crypto.randomUUID() + ' at ' + new Date().toISOString()); }`,
      '<p></p>',
    ),
    routes: { '/api': json({}, 404) },
    person: async (tab) => {
      await tab.getByText('ticks').waitFor();
      await Promise.all([tab.waitForResponse('**/api'), click(tab)]);
      // The refused call is no longer among the latest actions.
      for (let presses = 0; presses < 5; presses++) await tab.keyboard.press('Escape');
    },
    subject: null,
    later: [['passed', {}]],
  },
};
