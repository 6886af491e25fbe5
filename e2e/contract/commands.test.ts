import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runPeek } from '../fixtures/cli';
import { expect, test } from '../fixtures/test';
import { homeOf, releases } from '../released/releases';
import { TILL } from '../released/till';

/** A flag that is accepted has an effect. These are the ones that no story elsewhere needs. */

function recordedTill() {
  const home = homeOf(releases()[0]);
  const peek = async (line) => JSON.parse((await runPeek(home, [...line.split(' '), '--json'])).stdout);
  return { home, peek };
}

test('lists narrow, and --all deletes everything', async () => {
  const { peek } = recordedTill();
  const [{ origin }] = (await peek('sessions list --with-errors --query spring20')).sessions;
  expect((await peek(`sessions list --origin ${origin}`)).sessions).toHaveLength(1);
  expect((await peek('sessions list --origin http://localhost:1')).sessions).toEqual([]);
  expect((await peek('sessions list --query nowhere')).sessions).toEqual([]);
  expect((await peek('audit log --limit 1')).entries).toMatchObject([{ event: 'result' }]);
  await peek('sessions delete --all --yes');
  expect((await peek('sessions list')).sessions).toEqual([]);
});

test('why, repro and rerun take another subject, window and server', async ({ serve }) => {
  const { home, peek } = recordedTill();
  const { error, actions, requests } = await peek('why --limit 1');
  expect(actions).toHaveLength(1);
  expect((await peek(`why --error-id ${requests[0].id}`)).summary).toContain('500');
  expect((await peek(`why --from ${error.ts + 1}`)).error?.id).not.toBe(error.id);

  const site = await serve(TILL);
  await peek(`repro --to ${actions[0].ts - 1} --no-verify --base-url ${site.origin} --out till.spec.ts`);
  const code = readFileSync(join(home.dir, 'till.spec.ts'), 'utf8');
  expect(code).toMatch(new RegExp(`${site.origin}[\\s\\S]*SPRING20`));
  expect(code).not.toContain('Check out');

  const rerun = await peek(
    `rerun --base-url ${site.origin} --network recorded --checks low-contrast-real --video`,
  );
  expect(rerun).toMatchObject({ verdict: 'reproduced', findings: [{ selector: '#note' }] });
  expect(site.requests).not.toContain('POST /api/order');
  expect(existsSync(rerun.video)).toBe(true);
  rmSync(dirname(rerun.video), { recursive: true });
});

test('the library reads the events and writes the test of a recording', async () => {
  const { home } = recordedTill();
  const [{ openDb }, { loadSessionEvents }, { generatePlaywrightRepro }] = await Promise.all(
    ['db', 'event-blobs', 'playwright-repro'].map(
      (name) => import(new URL(`../../dist/node/library/${name}.js`, import.meta.url).href),
    ),
  );
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  const events = loadSessionEvents('latest', { db });
  expect(events.slice(0, 2)).toMatchObject([{ type: 4 }, { type: 2 }]);
  expect(JSON.stringify(events)).toContain('Adding up');
  expect(generatePlaywrightRepro('latest', { db })).toContain('Check out');
  db.close();
});
