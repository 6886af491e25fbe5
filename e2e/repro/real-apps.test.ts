import { test as base, expect } from '../fixtures/test';
import { replayFlows } from './replay-flows';

const todos = (app) => `/npm/todomvc/examples/${app}/index.html`;
const admin = (name) => `/npm/startbootstrap-sb-admin-2/${name}.html`;
const row = (page, text) => page.locator('#todo-list li', { hasText: text });

async function add(page, ...titles) {
  for (const title of titles) {
    await page.locator('#new-todo').click();
    await page.keyboard.type(title);
    await page.keyboard.press('Enter');
    await row(page, title).last().waitFor();
  }
}

async function destroy(page, title) {
  await row(page, title).first().hover();
  await row(page, title).first().locator('.destroy').click();
}

async function edit(page, title, words, key) {
  await row(page, title).locator('label').dblclick();
  await page.locator('.editing .edit:focus').waitFor();
  await page.keyboard.press('End');
  await page.keyboard.type(words);
  await page.keyboard.press(key);
  await page.locator('.editing').waitFor({ state: 'detached' });
}

async function filter(page, name) {
  await page.getByRole('link', { name }).click();
  await page.locator('#filters .selected', { hasText: name }).waitFor();
}

const FLOWS = {
  'vanilla: add three and complete one': [
    todos('vanillajs'),
    async (page) => {
      await add(page, 'milk', 'bread', 'jam');
      await row(page, 'bread').locator('.toggle').click();
    },
  ],
  'vanilla: edit by double click': [
    todos('vanillajs'),
    async (page) => {
      await add(page, 'milk', 'bread');
      await edit(page, 'milk', ' and honey', 'Enter');
    },
  ],
  'vanilla: remove one whose title begins another': [
    todos('vanillajs'),
    async (page) => {
      await add(page, 'call Ann', 'call Anna');
      await destroy(page, 'call Ann');
    },
  ],
  'react: complete one and filter': [
    todos('react'),
    async (page) => {
      await add(page, 'plan', 'build');
      await row(page, 'plan').locator('.toggle').click();
      await filter(page, 'Active');
    },
  ],
  'react: complete all and clear them': [
    todos('react'),
    async (page) => {
      await add(page, 'plan', 'build');
      await page.locator('#toggle-all').click();
      await page.locator('#clear-completed').click();
      await add(page, 'rest');
    },
  ],
  'react: give up an edit': [
    todos('react'),
    async (page) => {
      await add(page, 'plan');
      await edit(page, 'plan', ' nothing', 'Escape');
      await add(page, 'build');
    },
  ],
  'angular: complete one under a filter, which removes it': [
    todos('angularjs'),
    async (page) => {
      await add(page, 'wash', 'dry');
      await filter(page, 'Active');
      await row(page, 'wash').locator('.toggle').click();
      await row(page, 'wash').waitFor({ state: 'detached' });
    },
  ],
  'angular: go back through the filters': [
    todos('angularjs'),
    async (page) => {
      await add(page, 'wash');
      await filter(page, 'Active');
      await filter(page, 'Completed');
      await page.goBack();
      await row(page, 'wash').waitFor();
    },
  ],
  'backbone: complete the second of two alike': [
    todos('backbone'),
    async (page) => {
      await add(page, 'sweep', 'sweep');
      await row(page, 'sweep').nth(1).locator('.toggle').click();
      await page.locator('#clear-completed').waitFor();
    },
  ],
  'backbone: reload, then remove one': [
    todos('backbone'),
    async (page) => {
      await add(page, 'sweep', 'mop');
      await page.reload();
      await destroy(page, 'mop');
      await page.getByText('1 item left').waitFor();
    },
  ],
  'swagger: try the second of two open operations': [
    '/repro/swagger.html',
    async (page) => {
      await page.getByText('List books').click();
      await page.getByText('List authors').click();
      await page.getByRole('button', { name: 'Try it out' }).nth(1).click();
      await page.getByPlaceholder('limit').nth(1).fill('5');
    },
  ],
  'swagger: filter, then fold a group': [
    '/repro/swagger.html',
    async (page) => {
      await page.getByPlaceholder('Filter by tag').pressSequentially('peo');
      await page.getByText('List books').waitFor({ state: 'detached' });
      await page.locator('.opblock-tag').click();
      await page.getByText('List authors').waitFor({ state: 'detached' });
    },
  ],
  'quill: two paragraphs, partly bold': [
    '/repro/quill.html',
    async (page) => {
      await page.locator('.ql-editor').click();
      await page.keyboard.type('Dear all');
      await page.keyboard.press('Enter');
      await page.keyboard.type('This is ');
      await page.locator('.ql-bold').click();
      await page.keyboard.type('urgent');
    },
  ],
  'quill: a heading from the picker, then a list': [
    '/repro/quill.html',
    async (page) => {
      await page.locator('.ql-editor').click();
      await page.keyboard.type('Agenda');
      await page.locator('.ql-picker-label').click();
      await page.locator('.ql-picker-item[data-value="2"]').click();
      await page.keyboard.press('Enter');
      await page.locator('.ql-list[value=bullet]').click();
      await page.keyboard.type('Budget');
    },
  ],
  'shoelace: fill in a form': [
    '/repro/shoelace.html',
    async (page) => {
      await page.locator('sl-tab-panel[active]').waitFor();
      await page.getByRole('textbox', { name: 'Name' }).click();
      await page.keyboard.type('Robin');
      await page.locator('sl-checkbox').click();
      await page.locator('sl-switch').click();
      await page.locator('sl-select').click();
      await page.locator('sl-option[value=pro]').click();
      await page.getByRole('option', { name: 'Pro' }).waitFor({ state: 'hidden' });
      await page.locator('#save').click();
    },
  ],
  'shoelace: a tab and a dialog': [
    '/repro/shoelace.html',
    async (page) => {
      await page.getByRole('tab', { name: 'Team' }).click();
      await page.locator('#invite').click();
      await page.getByRole('textbox', { name: 'Email' }).fill('sam@example.com');
      await page.locator('#done').click();
      await page.locator('#done').waitFor({ state: 'hidden' });
    },
  ],
  'admin: search a table and sort it': [
    admin('tables'),
    async (page) => {
      await page.locator('#dataTable_filter input').pressSequentially('London');
      await page.getByText('filtered from').waitFor();
      await page.locator('thead th', { hasText: 'Age' }).click();
    },
  ],
  'admin: show more rows and turn the page': [
    admin('tables'),
    async (page) => {
      await page.locator('#dataTable_length select').selectOption('25');
      await page.locator('.pagination').getByText('2', { exact: true }).click();
    },
  ],
  'admin: unfold the sidebar and follow a link': [
    admin('blank'),
    async (page) => {
      await page.getByText('Components', { exact: true }).click();
      await page.locator('#collapseTwo.show').waitFor();
      await page.getByRole('link', { name: 'Cards' }).click();
      await page.waitForURL('**/cards.html');
      await page.getByRole('button', { name: 'Collapsable' }).click();
      await page.locator('#collapseCardExample.collapse:not(.show)').waitFor({ state: 'attached' });
    },
  ],
  'admin: fill in the login form, with its styled checkbox': [
    admin('login'),
    async (page) => {
      await page.locator('#exampleInputEmail').fill('sam@example.com');
      await page.getByText('Remember Me').click();
    },
  ],
};

const test = base.extend({
  replayed: [
    async ({ home, browser, agent }, use) => use(await replayFlows({ home, browser, agent }, FLOWS)),
    { scope: 'file' },
  ],
});

test.for(Object.keys(FLOWS))(
  'the test for "%s" reaches the same state',
  { timeout: 900_000 },
  (name, { replayed }) => {
    const { outcome, code } = replayed[name];
    expect(outcome, code).toBe('passed');
  },
);
