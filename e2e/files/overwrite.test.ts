import { appendFileSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { runPeek } from '../fixtures/cli';
import { expect, test } from '../fixtures/test';
import { homeOf, releases } from '../released/releases';

const MINE = 'Written by the user';

async function workplace() {
  const home = homeOf(releases()[0]);
  const agent = await connectAgent(home);
  onTestFinished(agent.close);
  const tool = (name, args) => async (path, overwrite) => {
    const { content } = await agent.client.callTool({ name, arguments: { ...args, path, overwrite } });
    return JSON.parse(content[0].text).code;
  };
  const command = (line) => async (path, force) => {
    const args = [
      ...line.split(' '),
      '--json',
      ...(path ? ['--out', path] : []),
      ...(force ? ['--force'] : []),
    ];
    return /"code": "(\w+)"/.exec((await runPeek(home, args)).stdout)?.[1];
  };
  return { home, agent, tool, command, at: (name) => join(home.dir, name) };
}

test("every tool and command replaces its own output, and the user's file only when told to", async () => {
  const { agent, tool, command, at } = await workplace();
  const writers = {
    'shot.png': tool('take_screenshot'),
    'report.html': tool('get_report', { reportId: 'latest' }),
    'tool.spec.ts': tool('generate_playwright_repro', { verify: false }),
    'command.spec.ts': command('repro --no-verify'),
    'bug.md': command('sessions export'),
    'findings.json': command('check latest --checks console-errors'),
  };
  for (const [name, write] of Object.entries(writers)) {
    const read = () => readFileSync(at(name), 'latin1');
    writeFileSync(at(name), MINE);
    expect(await write(name), name).toBe('file_exists');
    expect(read()).toBe(MINE);
    await write(name, true);
    expect(read(), name).not.toBe(MINE);
    expect(await write(name), name).not.toBe('file_exists');
    appendFileSync(at(name), MINE);
    expect(await write(name), name).toBe('file_exists');
    expect(read()).toContain(MINE);
  }
  for (const { name, inputSchema } of (await agent.client.listTools()).tools)
    expect('overwrite' in inputSchema.properties, name).toBe('path' in inputSchema.properties);
});

test('the refusal comes before the work, and again for a file that appears during it', async ({ serve }) => {
  const { tool, command, at } = await workplace();
  const site = await serve({
    '/': (_request, response) => {
      writeFileSync(at('late.png'), MINE);
      response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Here</p>');
    },
  });
  const shoot = tool('take_screenshot', { url: site.origin });
  writeFileSync(at('mine.png'), MINE);
  expect(await shoot('mine.png')).toBe('file_exists');
  expect(await command(`check ${site.origin} --crawl`)('mine.png')).toBe('file_exists');
  expect(site.requests).toEqual([]);
  expect(await shoot('late.png')).toBe('file_exists');
  expect(readFileSync(at('late.png'), 'utf8')).toBe(MINE);
});

test("links are followed, an empty file is filled, and a folder and peek's own files stay", async () => {
  const { home, tool, command, at } = await workplace();
  const save = command('sessions export --format markdown');
  writeFileSync(at('notes.md'), MINE);
  symlinkSync('notes.md', at('link.md'));
  expect(await save('link.md')).toBe('file_exists');
  await save('link.md', true);
  expect(lstatSync(at('link.md')).isSymbolicLink()).toBe(true);
  expect(readFileSync(at('notes.md'), 'utf8')).toContain('## Steps');

  writeFileSync(at('empty.md'), '');
  expect(await save('empty.md')).toBeUndefined();
  mkdirSync(at('folder.md'));
  expect(await save('folder.md', true)).toBe('write_failed');

  const policy = join(home.peekHome, 'policy.json');
  writeFileSync(policy, '{}');
  const report = tool('get_report', { reportId: 'latest' });
  expect(await report(policy, true)).toBe('forbidden_path');
  expect(await report(undefined, true)).toBe('invalid_argument');
});
