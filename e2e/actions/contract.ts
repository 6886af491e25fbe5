import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';
import { json } from '../fixtures/site';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const script = (read) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(read());

const ROUTES = {
  '/api/save': (request, response) =>
    setTimeout(json({ message: 'Saved your basket' }), 150, request, response),
  '/sortable.js': script(() => readFileSync(here('../node_modules/sortablejs/Sortable.min.js'))),
  '/react': '<div id="root"></div><script src="/react.js"></script>',
  '/react.js': script(
    () =>
      buildSync({
        entryPoints: [here('../pages/actions/react-form.jsx')],
        bundle: true,
        minify: true,
        jsx: 'automatic',
        write: false,
      }).outputFiles[0].text,
  ),
  '/clock': `<p id="time"></p><button>Dead</button><script>setInterval(() => { time.textContent = Date.now(); }, 10)</script>`,
};

/**
 * What every kind of session that can act must do. `base` is a `test` with the fixture
 * `openSession(url, options, frameOrigins)`, which gives the id of a session on that URL in which the
 * agent may act, also in frames of those origins.
 */
export function actionContract(base) {
  const test = base.extend({
    visit: ({ agent, serve, openSession }, use) =>
      use(async (path, routes = {}, frameOrigins = []) => {
        const site = await serve({ ...ROUTES, ...routes });
        const sessionId = await openSession(site.url(path), {}, frameOrigins);
        const args = (actions, more) => ({
          sessionId,
          reason: 'testing',
          actions,
          maxChars: 50_000,
          ...more,
        });
        const read = async (selector = '#log') =>
          (await agent.call('get_dom_snapshot', { sessionId, selector, format: 'text' })).content.trim();
        return {
          site,
          sessionId,
          read,
          act: async (...actions) => (await agent.call('execute_action', args(actions))).results.at(-1),
          fail: (actions, more) => agent.fail('execute_action', args([actions].flat(), more)),
        };
      }),
  });

  test('a click reports the request, the message and the error that followed', async ({ visit, agent }) => {
    const { act, site, sessionId, read } = await visit('/actions/controls.html');
    const saved = await act({ type: 'click', role: 'button', name: 'Save' });
    expect(saved).toMatchObject({
      status: 'done',
      confidence: 'high',
      target: { role: 'button', name: 'Save' },
    });
    expect(saved.observed).toMatchObject({
      url: site.url('/actions/controls.html'),
      requests: [{ method: 'POST', url: site.url('/api/save'), status: 200 }],
      toasts: ['Saved your basket'],
      domChanges: [{ type: 'added', text: 'Saved your basket' }],
      nothingHappened: false,
    });
    expect(saved.responseMs).toBeGreaterThanOrEqual(150);

    const debounced = await act({ type: 'click', selector: '#later' });
    expect(debounced.observed.requests).toMatchObject([{ status: 404 }]);
    expect(await read()).toBe('got 404');

    const broken = await act({ type: 'click', text: 'Broken' });
    expect(broken.observed.errors).toMatchObject([{ message: expect.stringContaining('no basket') }]);

    const { timeline } = await agent.call('get_session_summary', { sessionId });
    expect(timeline.find((row) => JSON.stringify(row).includes('Save'))).toMatchObject({
      agent: 'test-agent',
    });
  });

  test('a dead button changed nothing, also beside a clock that never stops', async ({ visit }) => {
    const nothing = { confidence: 'low', observed: { nothingHappened: true, domChanges: [] } };
    const controls = await visit('/actions/controls.html');
    expect(await controls.act({ type: 'click', selector: '#dead' })).toMatchObject(nothing);
    const clock = await visit('/clock');
    expect(await clock.act({ type: 'wait', value: '1000' }, { type: 'click', text: 'Dead' })).toMatchObject(
      nothing,
    );
  });

  test('a button under a modal is not clicked, and the reply names the modal', async ({ visit }) => {
    const { act, fail, site } = await visit('/actions/controls.html');
    expect(await fail({ type: 'click', selector: '#locked' })).toMatchObject({ code: 'disabled' });
    await act({ type: 'click', selector: '#modal' });
    const refused = await fail([{ type: 'click', selector: '#save' }, { type: 'reload' }]);
    expect(refused).toMatchObject({ status: 'failed', code: 'covered', notRun: 1 });
    expect(refused.summary).toContain('dialog "Spring offer"');
    expect(refused.coveredBy).toMatchObject({ role: 'dialog', name: 'Spring offer' });
    expect(await fail({ type: 'click', selector: '#framed' })).toMatchObject({ code: 'covered' });
    expect(await fail({ type: 'fill', selector: '#coupon', value: 'x' })).toMatchObject({ code: 'covered' });
    expect(site.requests).not.toContain('POST /api/save');

    expect(await act({ type: 'click', selector: '#save', force: true })).toMatchObject({
      confidence: 'medium',
    });
    expect(site.requests).toContain('POST /api/save');
  });

  test('targets are found in shadow roots, in frames, below the fold and behind a hover', async ({
    visit,
    serve,
  }) => {
    const other = await serve();
    const { act, read } = await visit(
      '/actions/controls.html',
      {
        '/outer': `<p style="height: 2000px"></p><iframe src="http://localhost:${other.port}/actions/second.html"></iframe>`,
      },
      [`http://localhost:${other.port}`],
    );
    for (const [target, said] of [
      [{ selector: '#host button' }, 'shadow'],
      [{ text: 'far below' }, 'far'],
      [{ selector: '.tools' }, 'edit milk'],
    ]) {
      await act({ type: 'click', ...target });
      expect(await read()).toBe(said);
    }
    const pressed = { observed: { domChanges: [{ after: 'Pressed' }] } };
    expect(await act({ type: 'click', selector: '#framed' })).toMatchObject(pressed);
    expect(await act({ type: 'hover', selector: '.row' })).toMatchObject({
      observed: { nothingHappened: false },
    });
    expect(
      await act({ type: 'navigate', value: '/outer' }, { type: 'click', text: 'Press here' }),
    ).toMatchObject(pressed);
  });

  test('a target that is ambiguous, missing or stale fails with what to use instead', async ({ visit }) => {
    const { act, fail, read } = await visit('/actions/controls.html');
    const ambiguous = await fail({ type: 'click', role: 'button', name: 'Drop' });
    expect(ambiguous.code).toBe('ambiguous_selector');
    const { ref } = ambiguous.candidates.find(({ context }) => context.includes('Eggs'));
    await act({ type: 'click', selector: ref });
    expect(await read()).toBe('drop eggs');

    const missing = await fail({ type: 'click', selector: '#coupon-code', timeoutMs: 0 });
    expect(missing.code).toBe('no_match');
    expect(missing.candidates[0].name).toBe('Coupon');

    await act({ type: 'reload' });
    const actions = [
      { type: 'click', selector: ref },
      { type: 'click', selector: 'a[' },
      { type: 'dblclick', selector: '#twice' },
    ];
    const { results } = await fail(actions, { continueOnError: true });
    expect(results.map(({ code, status }) => code ?? status)).toEqual([
      'stale_ref',
      'invalid_selector',
      'done',
    ]);
    expect(await read()).toBe('double');
  });

  test('fields, keys, boxes and lists', async ({ visit }) => {
    const { act, fail, read } = await visit('/actions/controls.html');
    for (const [actions, said] of [
      [
        [
          { type: 'fill', text: 'Coupon', value: 'SAVE20' },
          { type: 'press', value: 'Enter' },
        ],
        'sent SAVE20',
      ],
      [
        [
          { type: 'fill', selector: '#coupon', value: '' },
          { type: 'press', selector: '#coupon', value: 'Enter' },
        ],
        'sent',
      ],
      [[{ type: 'type', selector: '#keys', value: 'ab' }], 'key b in ab'],
      [[{ type: 'click', selector: '#twice', button: 'right' }], 'menu'],
      [
        [
          { type: 'check', text: 'Newsletter' },
          { type: 'check', selector: '#news' },
        ],
        'news true',
      ],
      [[{ type: 'uncheck', selector: '#news' }], 'news false'],
      [[{ type: 'select', selector: '#size', value: 'large' }], 'size l'],
      [[{ type: 'select', role: 'combobox', name: 'Fruit', value: 'Plum' }], 'fruit Plum'],
    ]) {
      await act(...actions);
      expect(await read()).toBe(said);
    }
    await act({ type: 'fill', selector: '#editor', value: 'final' });
    expect(await read('#editor')).toBe('final');
    expect(await act({ type: 'fill', selector: '#short', value: 'abcdef' })).toMatchObject({
      value: 'abc',
      confidence: 'medium',
    });
    expect(JSON.stringify(await act({ type: 'fill', selector: '#pass', value: 'hunter2-x' }))).not.toContain(
      'hunter2',
    );
    expect(await fail({ type: 'check', selector: '#stuck' })).toMatchObject({ code: 'no_effect' });
    expect(await fail({ type: 'fill', selector: '#save', value: 'x' })).toMatchObject({
      code: 'not_editable',
    });
    expect(await fail({ type: 'select', selector: '#size', value: 'Huge' })).toMatchObject({
      code: 'no_option',
      options: ['Small', 'Large'],
    });
  });

  test('React hears of fills, dates, lists and autofill', async ({ visit }) => {
    const { act, fail, read } = await visit('/react');
    await act(
      { type: 'fill', role: 'textbox', name: 'First name', value: 'Ada' },
      { type: 'fill', selector: '[name=born]', value: '1985-12-10' },
      { type: 'select', selector: 'select', value: 'Pro' },
    );
    expect(await read()).toBe('Ada||1985-12-10||pro|false');
    expect(await fail({ type: 'fill', selector: '[name=born]', value: '10/12/1985' })).toMatchObject({
      code: 'invalid_value',
    });

    const filled = await act(
      { type: 'reload' },
      { type: 'autofill', fields: { 'first name': 'Grace', password: 'hunter2-x', fax: '1' } },
    );
    expect(await read()).toBe('Grace|alex.morgan@example.com|1990-04-12|4|free|true');
    expect(filled.fields.filter(({ status, reason }) => status !== 'filled' || reason)).toMatchObject([
      { name: 'Account', status: 'skipped' },
    ]);
    expect(filled.unusedFields).toEqual(['fax']);
    expect(JSON.stringify(filled)).not.toContain('hunter2');
  });

  test('a drag sorts a list and drops a card, and one that the page ignored changed nothing', async ({
    visit,
  }) => {
    const { act, read } = await visit('/actions/drag.html');
    expect(await act({ type: 'drag', selector: '#a', to: '#c' })).toMatchObject({ moved: true });
    expect(await read()).toBe('BCA');
    expect(await act({ type: 'drag', selector: '#b', to: '#c' })).toMatchObject({ moved: true });
    expect(await read()).toBe('CBA');
    const rows = { selector: '#rows :first-child', to: '#rows :last-child' };
    expect(await act({ type: 'drag', ...rows })).toMatchObject({ moved: true });
    expect(await act({ type: 'drag', selector: '#card', to: '#bin' })).toMatchObject({ moved: true });
    expect(await read('#bin')).toContain('Card');
    expect(await act({ type: 'drag', selector: '#fixed', to: '#floor' })).toMatchObject({
      moved: false,
      confidence: 'low',
      observed: { nothingHappened: true },
    });
  });

  test('waiting, scrolling, history and screenshots', async ({ visit, agent }) => {
    const { act, fail, site, sessionId } = await visit('/actions/controls.html');
    await act(
      { type: 'click', selector: '#spin' },
      { type: 'wait', selector: '#spinner', until: 'gone' },
      { type: 'wait', text: 'Loaded at last', timeoutMs: 0 },
    );
    expect(
      await act({ type: 'click', selector: '#save' }, { type: 'wait', until: 'request', value: '/api/save' }),
    ).toMatchObject({ request: { status: 200 } });
    expect(await fail({ type: 'wait', text: 'Never', timeoutMs: 50 })).toMatchObject({
      code: 'wait_timeout',
    });

    expect((await act({ type: 'scroll', value: '400' })).position.y).toBe(400);
    expect(
      (await act({ type: 'scroll', value: 'top' }, { type: 'scroll', value: 'up' })).observed.nothingHappened,
    ).toBe(true);

    const second = { observed: { navigated: true, url: site.url('/actions/second.html') } };
    expect(await act({ type: 'click', text: 'Second page' })).toMatchObject(second);
    expect((await act({ type: 'back' })).observed.url).toBe(site.url('/actions/controls.html'));
    expect(await act({ type: 'forward' })).toMatchObject(second);
    expect(await fail({ type: 'forward' })).toMatchObject({ code: 'no_history' });

    const { images } = await agent.call('execute_action', {
      sessionId,
      reason: 'testing',
      actions: [{ type: 'screenshot' }],
    });
    expect(images).toHaveLength(1);
  });
}
