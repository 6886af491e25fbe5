import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { drag, paste, placeIn } from './hands';

/**
 * Pages whose `state`, an expression, is `wanted` only after just what `person` did, from just where they started.
 * Each gets a button "Go" that throws in that state. `before` uses an earlier tab, and `other` is a second origin.
 */

const pageOf = (name) => readFileSync(new URL(`../pages/repro/${name}.html`, import.meta.url), 'utf8');
const bundled = (contents) => (_request, response) => {
  const stdin = { contents, resolveDir: fileURLToPath(new URL('../pages/repro', import.meta.url)) };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    write: false,
    jsx: 'automatic',
    minify: true,
  }).outputFiles;
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(text);
};
const textOf = (selector) => `document.querySelector('${selector}').textContent`;
const FIELD = 'document.querySelector("input").value';
const ANIMALS = ['otter', 'heron', 'badger', 'lynx', 'newt', 'stoat', 'crane', 'vole'];
const QUILL = { html: pageOf('quill'), state: 'document.querySelector(".ql-editor").innerHTML' };
const ACCOUNTS = (choose) =>
  `<h1>Accounts</h1><button onclick="${choose}">Ann</button> <button onclick="${choose}">Bob</button>`;
const type = (tab, text) => tab.keyboard.type(text, { delay: 15 });

export const REPEATED = {
  "a list sorted with dnd-kit's pointer sensor": {
    html: '<main></main><script src="/app.js"></script>',
    routes: { '/app.js': bundled('import "./sorted-list.jsx"') },
    state: textOf('ul'),
    wanted: 'BirchCedarAshElm',
    async person(tab) {
      await drag(tab, await placeIn(tab.getByText('Ash')), await placeIn(tab.getByText('Cedar')), {
        holdMs: 400,
      });
      await tab.waitForFunction(
        'document.querySelector("li").textContent === "Birch" && !document.getAnimations().length',
      );
      // dnd-kit swallows the clicks that come just after a drop.
      await tab.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    },
  },
  'a list that reorders during the drag': {
    html: pageOf('board'),
    state: textOf('p'),
    wanted: /To do: Birch,Cedar,Ash,Douglas fir\./,
    person: async (tab) =>
      drag(tab, await placeIn(tab.locator('li').first()), await placeIn(tab.locator('li').nth(2), 0.5, 0.8)),
  },
  'a slider dragged to 8': {
    html: `<link rel="stylesheet" href="/npm/nouislider/dist/nouislider.css"><div id="slider" style="width:500px;margin:40px"></div>
      <script src="/npm/nouislider/dist/nouislider.js"></script><script>noUiSlider.create(slider, { start: 2, step: 1, range: { min: 0, max: 10 } })</script>`,
    state: 'slider.noUiSlider.get()',
    wanted: '8.00',
    person: async (tab) =>
      drag(tab, await placeIn(tab.getByRole('slider')), await placeIn(tab.locator('#slider'), 0.8)),
  },
  'one tile of a canvas': {
    html: '<canvas width="300" height="300" onclick="tile = [event.offsetX, event.offsetY].map((at) => Math.floor(at / 100)).join()"></canvas>',
    state: 'window.tile',
    wanted: '2,0',
    person: (tab) => tab.locator('canvas').click({ position: { x: 250, y: 40 } }),
  },
  'a map zoomed with the wheel, and panned': {
    html: pageOf('map'),
    state: textOf('p'),
    wanted: /Zoom [78]/,
    async person(tab) {
      await tab.mouse.move(150, 300);
      await tab.mouse.wheel(0, -100);
      await tab.getByText(/Zoom [78]/).waitFor();
      await drag(tab, { x: 200, y: 330 }, { x: 320, y: 260 });
    },
  },
  'an input mask, which handles the keys itself': {
    html: `<input aria-label="Phone"><script src="/npm/inputmask/dist/inputmask.js"></script><script>Inputmask('(999) 999-9999').mask('input')</script>`,
    state: FIELD,
    wanted: '(555) 123-4567',
    async person(tab) {
      await tab.getByLabel('Phone').click();
      await type(tab, '5551239');
      await tab.keyboard.press('Backspace');
      await type(tab, '4567');
    },
  },
  'tags that a comma ends, and a pasted list': {
    html: `<p></p><input aria-label="Tags" oninput="if (value.endsWith(',')) { previousSibling.append(value); value = '' }"
      onpaste="previousSibling.append(event.clipboardData.getData('text').toUpperCase()); return false">`,
    state: textOf('p'),
    wanted: 'red,green,BLUE',
    async person(tab) {
      await tab.getByLabel('Tags').click();
      await type(tab, 'red,green,');
      await paste(tab, 'blue');
    },
  },
  'rich text that is selected, formatted and changed in its middle': {
    ...QUILL,
    wanted: /^<p><strong>one<\/strong> tw-Übo <em>x<\/em><\/p>$/,
    async person(tab) {
      await tab.locator('.ql-editor').click();
      await type(tab, 'one two three');
      const start = await placeIn(tab.locator('.ql-editor p'), 0);
      await tab.mouse.dblclick(start.x + 5, start.y);
      await tab.keyboard.press('Control+b');
      for (const key of [
        'End',
        'Control+Shift+ArrowLeft',
        'Backspace',
        'Control+i',
        'x',
        ...Array(3).fill('ArrowLeft'),
      ])
        await tab.keyboard.press(key, { delay: 15 });
      await type(tab, '-Üb');
    },
  },
  'a paragraph chosen with three clicks, and pasted over': {
    ...QUILL,
    wanted: /^<p>new<\/p><p>second<\/p>$/,
    async person(tab) {
      await tab.locator('.ql-editor').click();
      await type(tab, 'first line\nsecond');
      const start = await placeIn(tab.locator('.ql-editor p').first(), 0);
      await tab.mouse.click(start.x + 5, start.y, { clickCount: 3 });
      await paste(tab, 'new\n');
    },
  },
  'a long press, keys during a drag and over a canvas, and a narrower window': {
    html: `<canvas width="300" height="200" tabindex="0"></canvas><script>
      const [canvas, seen] = [document.querySelector('canvas'), []];
      let downAt, space, x;
      onkeyup = () => { space = false };
      onkeydown = ({ key, shiftKey }) => key === ' ' ? !(space = true) : key === 'Shift' || seen.push(key + (downAt ? ' in a drag' : ' at ' + x) + (shiftKey ? ' shifted' : ''));
      canvas.onpointermove = ({ offsetX }) => { x = Math.round(offsetX / 100) };
      canvas.onpointerdown = ({ timeStamp }) => { downAt = timeStamp };
      canvas.onpointerup = ({ timeStamp }) => { seen.push(space ? 'panned' : timeStamp - downAt > 250 ? 'held' : 'clicked'); downAt = 0 };
    </script>`,
    state: '[...seen, innerWidth].join()',
    wanted: 'held,? at 3 shifted,panned,Escape in a drag,held,600',
    async person(tab) {
      await tab.locator('canvas').click({ delay: 700 });
      await tab.mouse.move(290, 50);
      await tab.keyboard.press('Shift+?');
      await tab.keyboard.down('Space');
      await drag(tab, { x: 50, y: 50 }, { x: 150, y: 150 });
      await tab.keyboard.up('Space');
      await drag(
        tab,
        { x: 50, y: 50 },
        { x: 150, y: 150 },
        { before: () => tab.keyboard.press('Escape', { delay: 50 }) },
      );
      await tab.setViewportSize({ width: 600, height: 500 });
      await tab.evaluate(() => new Promise((done) => setTimeout(done, 300)));
    },
  },
  'boxes checked with Shift held': {
    html: '<input type="checkbox" aria-label="First"><input type="checkbox" aria-label="Last" onclick="range = event.shiftKey">',
    state: 'window.range',
    wanted: true,
    person: (tab) => tab.getByLabel('Last').click({ modifiers: ['Shift'] }),
  },
  'a file chosen for an input that only a script holds': {
    html: `<button onclick="const input = Object.assign(document.createElement('input'), { type: 'file' });
      input.onchange = () => { const [{ name, type, size }] = input.files; nextSibling.append([name, type, size]) }; input.click()">Import</button><p></p>`,
    state: textOf('p'),
    wanted: 'trees.csv,text/csv,9',
    async person(tab) {
      const [chooser] = await Promise.all([tab.waitForEvent('filechooser'), tab.getByText('Import').click()]);
      await chooser.setFiles({ name: 'trees.csv', mimeType: 'text/csv', buffer: Buffer.from('ash,birch') });
    },
  },
  'an account chosen in a popup': {
    html: (
      other,
    ) => `<button onclick="window.open('${other}/accounts?state=' + Math.random(), '', 'popup')">Choose</button><p></p>
      <script>onmessage = ({ data }) => data.account && document.querySelector('p').append(data.account)</script>`,
    other: { '/accounts': ACCOUNTS("opener.postMessage({ account: textContent }, '*'); window.close()") },
    state: textOf('p'),
    wanted: 'Bob',
    async person(tab, { browser }) {
      const [popup] = await Promise.all([tab.waitForEvent('popup'), tab.getByText('Choose').click()]);
      await browser.sessionOf(popup);
      await popup
        .getByText('Bob')
        .click()
        .catch(() => {});
    },
  },
  'a way through another origin': {
    html: (other) => `<a href="${other}/accounts" onclick="search = '?back=' + location.origin">Choose</a>`,
    other: {
      '/accounts': ACCOUNTS(
        "window.name = textContent; location = new URLSearchParams(location.search).get('back')",
      ),
    },
    state: 'window.name',
    wanted: 'Bob',
    async person(tab) {
      await tab.getByText('Choose').click();
      await tab.getByText('Bob').click();
      await tab.getByText('Choose').waitFor();
    },
  },
  'back to an entry with the same URL': {
    html: `<button onclick="history.pushState({}, ''); nextSibling.append('open')">Open</button><p></p>
      <script>onpopstate = () => document.querySelector('p').append(', closed')</script>`,
    state: textOf('p'),
    wanted: 'open, closed',
    async person(tab) {
      await tab.getByText('Open', { exact: true }).click();
      await tab.goBack();
    },
  },
  'a record saved in an earlier tab, and a setting saved before a reload': {
    html: `<button onclick="localStorage.draft = JSON.stringify({ title: 'Plan' })">Save</button>
      <button onclick="sessionStorage.units = 'metric'">Metric</button>`,
    before: (tab) => tab.getByText('Save').click(),
    state: 'localStorage.draft + sessionStorage.units',
    wanted: '{"title":"Plan"}metric',
    async person(tab) {
      await tab.getByText('Metric').click();
      await tab.reload();
    },
  },
  'records in IndexedDB': {
    html: pageOf('notes'),
    async before(tab) {
      for (const note of ['milk', 'books']) {
        await tab.getByLabel('Note').fill(note);
        await tab.keyboard.press('Enter');
        await tab.getByText(note).waitFor();
      }
    },
    state: textOf('ul'),
    wanted: /^milk, of \d+ Starbooks, of \d+ Unstar$/,
    person: (tab) => tab.getByRole('button', { name: 'Star' }).nth(1).click(),
  },
  'a German browser in Los Angeles, which prefers less motion': {
    html: '',
    state: `[navigator.language, (1234.5).toLocaleString(), new Date('2026-03-01').getDate(), navigator.userAgent,
      matchMedia('(prefers-reduced-motion)').matches].join(' ')`,
    wanted: 'de-DE 1.234,5 28 Tablet true',
    async person(tab) {
      const cdp = await tab.context().newCDPSession(tab);
      await cdp.send('Emulation.setUserAgentOverride', { userAgent: 'Tablet', acceptLanguage: 'de-DE' });
      await cdp.send('Emulation.setLocaleOverride', { locale: 'de-DE' });
      await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'America/Los_Angeles' });
      await tab.emulateMedia({ reducedMotion: 'reduce' });
      await tab.reload();
    },
  },
  'a row whose text follows its field': {
    html: `<ul>${['Ash', 'Birch'].map((name) => `<li><span>${name}</span><input value="${name}" oninput="previousSibling.textContent = value">`).join('')}</ul>`,
    state: textOf('ul'),
    wanted: 'AshBeech',
    async person(tab) {
      await tab.locator('input').nth(1).click();
      await tab.keyboard.press('Control+a');
      await type(tab, 'Beech');
    },
  },
  'a checkbox that its own label covers': {
    html: '<input type="checkbox" id="agree"><label for="agree" style="position:absolute;left:0;padding:4px 30px">Agree</label><p style="margin:40px">',
    state: 'agree.checked',
    wanted: true,
    person: (tab) => tab.getByText('Agree').click(),
  },
  'a button that pulses for ever': {
    html: '<style>@keyframes pulse { to { scale: 1.3 } }</style><button style="animation: pulse .4s infinite" onclick="pressed = true">Offer</button>',
    state: 'window.pressed',
    wanted: true,
    person: (tab) => tab.getByText('Offer').click({ force: true }),
  },
  'a row whose name is made up on each visit': {
    html: '<ul></ul><script src="/rows.js"></script>',
    routes: {
      '/rows.js': (_request, response) => {
        ANIMALS.push(ANIMALS.shift());
        response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end(`document.querySelector('ul').innerHTML =
          ['Inbox', 'brave-${ANIMALS[0]}'].map((name, at) => '<li>' + name + ' <button onclick="row = ' + at + '">Open</button>').join('')`);
      },
    },
    state: 'window.row',
    wanted: 1,
    person: (tab) => tab.getByText('Open').nth(1).click(),
  },
  'row 103 of a virtual list whose scroller has no label': {
    html: '<div style="height:300px;overflow:auto"><div style="position:relative"></div></div><script src="/app.js"></script>',
    routes: {
      '/app.js': bundled(`import * as virtual from '@tanstack/virtual-core';
        const [scroller, spacer] = document.querySelectorAll('div');
        const list = new virtual.Virtualizer({ ...virtual, count: 1000, estimateSize: () => 30, getScrollElement: () => scroller,
          scrollToFn: virtual.elementScroll, onChange: draw, measureElement: undefined });
        function draw() {
          spacer.style.height = list.getTotalSize() + 'px';
          spacer.innerHTML = list.getVirtualItems().map(({ index, start }) =>
            '<div style="position:absolute;top:' + start + 'px" onmousedown="row = ' + index + '">Row ' + index + '</div>').join('');
        }
        list._didMount(); list._willUpdate(); draw();`),
    },
    state: 'window.row',
    wanted: 103,
    async person(tab) {
      await tab.mouse.move(200, 150);
      await tab.mouse.wheel(0, 3_000);
      await tab.getByText('Row 103').click();
    },
  },
};
