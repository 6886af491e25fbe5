import { join } from 'node:path';
import { build } from 'esbuild';
import { vi } from 'vitest';
import { expect, test } from '../fixtures/test';

const app = ({ sortMs, onExport }) => `import { useState } from 'react';
import { createRoot } from 'react-dom/client';
function Notes() {
  const [said, say] = useState('');
  function sortNotes() {
    for (const end = performance.now() + ${sortMs}; performance.now() < end; );
    say('Sorted');
  }
  return (
    <main>
      <button onClick={sortNotes}>Sort</button>
      <button onClick={() => ${onExport}}>Export</button>
      <input placeholder="New note" />
      <p>{said}</p>
    </main>
  );
}
createRoot(document.querySelector('div')).render(<Notes />);`;

test('a slow button and a dead one in React are traced to the app, and rerun until they are mended', async ({
  home,
  browser,
  agent,
  serve,
}) => {
  const root = join(home.dir, 'notes');
  const deploy = (version) =>
    build({
      stdin: {
        contents: app(version),
        sourcefile: 'Notes.jsx',
        loader: 'jsx',
        resolveDir: import.meta.dirname,
      },
      outfile: join(root, 'app.js'),
      bundle: true,
      jsx: 'automatic',
      jsxDev: true,
      sourcemap: true,
    });
  await deploy({ sortMs: 1_500, onExport: 'null' });
  const site = await serve({ '/': '<!doctype html><div></div><script src="/app.js"></script>' }, { root });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  const call = (tool, args) => agent.call(tool, { sessionId, ...args });
  const problemWith = (kind, name) =>
    vi.waitUntil(
      async () =>
        (await call('get_session_summary')).problems.find(
          (each) => each.kind === kind && each.target?.name === name,
        ),
      60_000,
    );

  await page.getByPlaceholder('New note').fill('Milk');
  await page.getByText('Sort').click();
  const slow = await problemWith('slow-interaction', 'Sort');
  await page.getByText('Export').click();
  const dead = await problemWith('dead-click', 'Export');

  await expect
    .poll(() => call('get_user_action_before_error', { errorId: slow.id }))
    .toMatchObject({
      error: {
        handler: { code: expect.stringContaining('sortNotes'), renderedAt: { line: 11, function: 'Notes' } },
      },
      actions: [{ target: { name: 'New note' } }, { target: { name: 'Sort' } }],
    });

  const sorted = (await call('get_session_summary')).timeline.find(({ type }) => type === 'click');
  const exported = await call('get_dom_snapshot', { ts: dead.ts });
  expect((await call('get_dom_snapshot', { ts: sorted.ts })).summary).toContain(
    'as the action at that ts found it',
  );
  expect(exported).toMatchObject({ sessionId, content: expect.stringContaining('Sorted') });

  const verdicts = async () => [
    (await call('rerun_session', { errorId: slow.id })).verdict,
    (await call('rerun_session', { errorId: dead.id, from: dead.ts - 1 })).verdict,
  ];
  expect(await verdicts()).toEqual(['reproduced', 'reproduced']);
  await deploy({ sortMs: 0, onExport: "say('Exported')" });
  expect(await verdicts()).toEqual(['fixed', 'fixed']);
});
