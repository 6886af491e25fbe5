import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { chromiumWith } from '../fixtures/chromium-with';
import { expect, test } from '../fixtures/test';
import { ACCOUNT, serveMembers } from '../projects/members-site';

const ON_LINUX = process.platform === 'linux';
const HAS_XVFB = ON_LINUX && !spawnSync('Xvfb', ['-help']).error;

async function agentOn(home, DISPLAY) {
  const PEEK_CHROMIUM = await chromiumWith(home, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  const agent = await connectAgent(home, { env: { DISPLAY, WAYLAND_DISPLAY: '', PEEK_CHROMIUM } });
  onTestFinished(agent.close);
  return agent;
}

test.runIf(ON_LINUX)('with no display, a window is refused with the cure', async ({ home }) => {
  const agent = await agentOn(home, '');
  expect(await agent.fail('open_session', { headed: true })).toMatchObject({
    code: 'no_display',
    next: expect.stringContaining('DISPLAY'),
  });
});

test.runIf(HAS_XVFB)(
  'a session has a window on request, and a login made in one is saved',
  async ({ home, serve }) => {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void screen.kill());
    const agent = await agentOn(home, `:${Number(await once(screen.stdout, 'data'))}`);
    const site = await serveMembers(serve);

    const headed = await agent.call('open_session', { url: site.origin, headed: true, actReason: 'testing' });
    const { results } = await agent.call('execute_action', {
      sessionId: headed.sessionId,
      actions: [{ type: 'evaluate', value: 'navigator.userAgent' }],
    });
    expect(results[0].value).toContain(' Chrome/');

    const name = 'club';
    const auth = { type: 'window', loginUrl: '/door' };
    const { sessionId } = await agent.call('manage_project', {
      operation: 'create',
      name,
      baseUrl: site.origin,
      auth,
    });
    const save = { operation: 'save_login', name };
    expect(await agent.fail('manage_project', save)).toMatchObject({ code: 'not_logged_in' });
    await agent.call('request_authorization', { sessionId, reason: 'to stand in for the person' });
    await agent.call('execute_action', {
      sessionId,
      actions: [
        { type: 'fill', selector: '[name=who]', value: ACCOUNT.username },
        { type: 'fill', selector: '[name=word]', value: ACCOUNT.password },
        { type: 'click', text: 'Go' },
      ],
    });
    await agent.call('manage_project', save);
    expect(await agent.fail('close_session', { sessionId })).toMatchObject({ code: 'session_closed' });
    expect((await agent.call('get_dom_snapshot', { project: name, format: 'text' })).content).toContain(
      'Members',
    );
  },
);
