import assert from 'node:assert/strict';

/** Real apps, and what a person does in each. Playwright's locators would add their own work to the page. */
export const APP_FLOWS = {
  'TodoMVC in React': {
    path: '/npm/todomvc/examples/react/index.html',
    async use(page) {
      await click(page, '#new-todo');
      for (const title of ['milk', 'bread', 'jam', 'tea', 'rice']) await press(page, ...title, 'Enter');
      for (const n of [1, 3]) await click(page, `#todo-list li:nth-child(${n}) .toggle`);
      for (const hash of ['#/completed', '#/', '#/active']) await click(page, `a[href="${hash}"]`);
      assert.equal(await count(page, '#todo-list li'), 3);
      await page.evaluate(() => localStorage.clear());
    },
  },
  'SB Admin with DataTables': {
    path: '/npm/startbootstrap-sb-admin-2/tables.html',
    async use(page) {
      for (const n of [2, 3, 4, 6]) await click(page, `thead th:nth-child(${n})`);
      for (let turn = 0; turn < 4; turn++) await click(page, '#dataTable_next a');
      await click(page, '#dataTable_filter input');
      await press(page, ...'London', ...Array(6).fill('Backspace'), ...'Sydney Tokyo');
      assert.equal(await count(page, '.dataTables_empty'), 1);
    },
  },
  'Swagger UI': {
    path: '/repro/swagger.html',
    async use(page) {
      for (let n = 0; n < 2; n++) {
        await click(page, '.opblock:not(.is-open) .opblock-summary-control');
        await click(page, '.try-out__btn:not(.cancel)');
      }
      await click(page, 'input[placeholder=limit]');
      await press(page, ...'1250', 'Backspace');
      assert.equal(await count(page, '.execute'), 2);
    },
  },
};

const count = (page, selector) => page.evaluate((all) => document.querySelectorAll(all).length, selector);

/** Each input gets a frame of its own, as a person's does, however busy the machine is. */
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await nextFrame(page);
  }
}

async function click(page, selector) {
  const { x, y, width, height } = await page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    const element = document.querySelector(wanted);
    element.scrollIntoView({ block: 'nearest' });
    return element.getBoundingClientRect().toJSON();
  }, selector);
  await page.mouse.click(x + width / 2, y + height / 2);
  await nextFrame(page);
}
