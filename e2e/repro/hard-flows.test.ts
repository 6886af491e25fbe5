import { openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import { test as base, expect } from '../fixtures/test';
import { replayFlows } from './replay-flows';

const PAGE = '/repro/controls.html';
const PASSWORD = 'correct-horse-battery';

const routes = {
  '/login':
    '<form method="post" action="/session"><label>Password <input type="password" name="password"></label></form>',
  '/session': (request, response) =>
    request.on('data', (body) =>
      response
        .writeHead(303, { location: String(body) === `password=${PASSWORD}` ? '/home' : '/login' })
        .end(),
    ),
  '/home': '<h1>Welcome</h1>',
};

const flows = (snapshots) => ({
  enter: [
    PAGE,
    async (page) => {
      await page.getByLabel('New tag').click();
      await page.keyboard.type('red\nblue\n');
    },
  ],
  quickClicks: [PAGE, (page) => page.locator('#more').click({ clickCount: 3 })],
  doubleClick: [PAGE, (page) => page.locator('#photo').dblclick()],
  hover: [
    PAGE,
    async (page) => {
      await page.locator('.file').hover();
      await page.getByText('Archive').click();
    },
  ],
  oneOfTen: [
    PAGE,
    async (page) => {
      await page.getByText('Open').nth(6).click();
      await page.getByText('Open').nth(0).click();
    },
  ],
  label: [PAGE, (page) => page.getByText('I accept the terms').click()],
  frame: [PAGE, (page) => page.frameLocator('iframe').getByText('Inside').click()],
  route: [
    PAGE,
    async (page) => {
      await page.getByText('Inbox').click();
      await page.getByRole('link', { name: 'Drafts' }).click();
      await page.goBack();
      await page.getByText('back;').waitFor();
    },
  ],
  snapshot: [
    PAGE,
    async (page, { agent, sessionId }) => {
      await page.locator('#more').click();
      for (let round = 0; round < 4; round++) await page.locator('#churn').press('Enter');
      await expect
        .poll(async () => (await agent.call('list_recent_sessions')) && snapshots(sessionId))
        .toBeGreaterThan(1);
      await page.locator('#more').click();
    },
  ],
  long: [
    PAGE,
    async (page) => {
      await page.locator('#more').focus();
      for (let press = 0; press < 210; press++) await page.keyboard.press('Enter');
    },
  ],
  login: [
    '/login',
    async (page) => {
      await page.getByLabel('Password').pressSequentially(`${PASSWORD}\n`);
      await page.waitForURL('**/home');
    },
  ],
});

const test = base.extend({
  replayed: [
    async ({ home, browser, agent }, use) => {
      const snapshots = (sessionId) => {
        const db = openDb({ readonly: true, path: `${home.peekHome}/sessions.db` });
        const count = openRecording(db, sessionId)
          .chunks()
          .filter(({ snapshot }) => snapshot).length;
        db.close();
        return count;
      };
      await use(
        await replayFlows({ home, browser, agent }, flows(snapshots), {
          routes,
          env: { PEEK_SECRET_PASSWORD: PASSWORD },
        }),
      );
    },
    { scope: 'file' },
  ],
});

const ROWS = [
  ['typing, then Enter, in a field that the app clears', 'enter', /'red'.*'Enter'.*'blue'.*'Enter'/s],
  ['three quick clicks', 'quickClicks', /Clicked 0 times/],
  ['a double click', 'doubleClick', /getByText\('Holiday photo'\)\.dblclick\(\)/, /\.click\(/],
  [
    'a control that shows only on hover',
    'hover',
    /\.hover\(\);\s+await page\.getByRole\('button', \{ name: 'Archive' \}\)/,
  ],
  [
    'one of ten identical buttons',
    'oneOfTen',
    /getByRole\('row'\)\.filter\(\{ hasText: 'Invoice 7' \}\)/,
    /nth\(|css-|#b-/,
  ],
  ['a label that toggles a checkbox', 'label', /getByText\('I accept the terms'\)/],
  ['a button in a frame', 'frame', /contentFrame\(\)/],
  ['a single-page route change, and going back', 'route', /goBack\(\)/, /goto\(.*goto\(/s],
  ['a new full snapshot, which is no navigation', 'snapshot', /Clicked 1 times/, /goto\(.*(goto|reload)\(/s],
  ['more than 200 steps', 'long', /Clicked 209 times/],
  [
    'a login, whose password comes from the environment',
    'login',
    /fill\(process\.env\.PEEK_SECRET_PASSWORD/,
    /horse|redacted|\*\*\*/,
  ],
];

test.for(ROWS)('a generated test repeats %s', { timeout: 600_000 }, ([, flow, has, lacks], { replayed }) => {
  const { outcome, code } = replayed[flow];
  expect(outcome, code).toBe('passed');
  expect(code).toMatch(has);
  expect(code).not.toMatch(lacks ?? 'waitForTimeout');
});
