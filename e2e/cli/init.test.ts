import { on } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { test as base, describe, expect } from 'vitest';
import { connectOver } from '../fixtures/agent';
import { runPeek } from '../fixtures/cli';
import { createHome } from '../fixtures/home';

/** A home of its own for each test, with no browser on PATH. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  user: async ({}, use) => {
    const home = createHome();
    const path = (name) => join(home.dir, name);
    await use({
      path,
      read: (name) => readFileSync(path(name), 'utf8'),
      has(files) {
        for (const [name, text] of Object.entries(files)) {
          mkdirSync(dirname(path(name)), { recursive: true });
          writeFileSync(path(name), text);
        }
      },
      files: () =>
        Object.fromEntries(
          readdirSync(home.dir, { recursive: true })
            .filter((name) => statSync(path(name)).isFile())
            .map((name) => [name, readFileSync(path(name), 'latin1')]),
        ),
      init: (args, env) => runPeek(home, ['init', ...args], { env: { PATH: '', ...env } }),
    });
    home.remove();
  },
});

const CONFIGS = {
  '.claude.json': '{\n  "projects": {},\n  "mcpServers": {\n    "other": { "command": "other" }\n  }\n}',
  '.config/Claude/claude_desktop_config.json': '{}',
  '.cursor/mcp.json': '\ufeff{\r\n  "mcpServers": {}\r\n}\r\n',
  '.config/Code/User/mcp.json': '{\n\t// mine\n\t"servers": {},\n}\n',
  '.codeium/windsurf/mcp_config.json': '{"mcpServers":{"other":{"command":"other"}}}',
  '.cline/data/settings/cline_mcp_settings.json': '{\n  "mcpServers": {}\n}\n',
  '.continue/config.yaml': '# mine\nname: Local\n',
  '.config/zed/settings.json': '// mine\n{\n  "vim_mode": true, // yes\n}\n',
  '.codex/config.toml': '# mine\nmodel = "a"\n',
  '.gemini/settings.json': '{\n  "theme": "dark"\n}\n',
};
const BROWSERS = ['google-chrome', 'chromium', 'microsoft-edge', 'BraveSoftware/Brave-Browser', 'vivaldi'];
const MANIFEST = 'NativeMessagingHosts/dev.peek.host.json';

// Elsewhere the paths differ, and on Windows the registry is not the test's own.
describe.runIf(process.platform === 'linux')('peek init', () => {
  test('sets up every browser and agent, changes nothing the second time, and can be undone', async ({
    user,
  }) => {
    user.has({
      ...CONFIGS,
      ...Object.fromEntries(BROWSERS.map((dir) => [`.config/${dir}/Local State`, '{}'])),
    });
    const before = user.files();

    const { code, stdout } = await user.init(['--yes']);
    expect(code).toBe(0);
    expect(stdout).toContain(user.path('.peek/extension'));
    expect(stdout).toContain('2 GB and 30 days');
    for (const name of Object.keys(CONFIGS)) expect(user.read(name), name).toContain('peek.js');
    for (const dir of BROWSERS)
      expect(JSON.parse(user.read(`.config/${dir}/${MANIFEST}`)).path).toBe(user.path('.peek/native-host'));
    expect(JSON.parse(user.read('.peek/extension/manifest.json')).manifest_version).toBe(3);
    for (const dir of ['.claude', '.cline', '.agents'])
      expect(user.read(`${dir}/skills/peek/SKILL.md`)).toMatch(/^---\nname: peek\n/);
    expect(user.read('.codex/config.toml')).toContain('tool_timeout_sec = 310');
    for (const name of readdirSync(user.path('.peek'), { recursive: true }))
      expect(statSync(user.path(`.peek/${name}`)).mode & 0o077, name).toBe(0);

    const installed = user.files();
    const again = JSON.parse((await user.init(['--json'])).stdout);
    expect(new Set(again.changes.map(({ action }) => action))).toEqual(new Set(['unchanged']));
    expect(user.files()).toEqual(installed);

    await user.init(['--uninstall', '--yes']);
    expect(user.files()).toEqual(before);
  });

  test('the entry that it writes starts a server on the same PEEK_HOME, with no PATH', async ({ user }) => {
    const PEEK_HOME = user.path("it's $mine");
    await user.init(['--yes', '--client', 'Cursor'], { PEEK_HOME });
    const entry = JSON.parse(user.read('.cursor/mcp.json')).mcpServers.peek;
    const agent = await connectOver(
      new StdioClientTransport({ ...entry, env: { ...entry.env, PATH: '', HOME: user.path('.') } }),
    );
    const status = await agent.call('get_status').finally(agent.close);
    expect(status.home).toBe(PEEK_HOME);
    expect(status.hops).toContainEqual(expect.objectContaining({ hop: 'launcher', state: 'ok' }));

    await user.init(['--uninstall', '--yes', '--client', 'cursor'], { PEEK_HOME });
    expect(existsSync(user.path('.cursor/mcp.json'))).toBe(false);
    expect(existsSync(join(PEEK_HOME, 'native-host'))).toBe(true);
  });

  test('writes nothing in a dry run, without a terminal to ask in, or for an unknown agent', async ({
    user,
  }) => {
    user.has(CONFIGS);
    const before = user.files();
    expect(await user.init(['--dry-run'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/update +Zed/),
    });
    expect(await user.init([])).toMatchObject({ code: 1, stderr: expect.stringContaining('Add --yes') });
    expect(await user.init(['--yes', '--client', 'cursor,emacs'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('"emacs"'),
    });
    expect(user.files()).toEqual(before);
  });

  test("keeps links, modes and a user's own skill, and names what it skips", async ({ user }) => {
    const untouched = {
      '.cursor/mcp.json': '{\n  "mcpServers": {\n',
      '.gemini/settings.json': Buffer.from('\ufeff{}', 'utf16le'),
      '.continue/config.json': '{}',
      '.config/zed/settings.json': '{}',
      '.codex/skills/peek/SKILL.md': 'Mine',
    };
    user.has({ ...untouched, 'dotfiles/claude.json': '{}' });
    chmodSync(user.path('.config/zed/settings.json'), 0o444);
    chmodSync(user.path('dotfiles/claude.json'), 0o664);
    symlinkSync('dotfiles/claude.json', user.path('.claude.json'));

    const { code, stdout } = await user.init(['--yes']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/skipped +Cursor .*mcp\.json: it is not valid JSON .* line 3/);
    expect(stdout).toMatch(/skipped +Gemini CLI .*not saved as UTF-8/);
    expect(stdout).toMatch(/skipped +Continue .*would turn off .*config\.json/);
    expect(stdout).toMatch(/skipped +Zed .*read-only/);
    for (const [name, text] of Object.entries(untouched))
      expect(readFileSync(user.path(name))).toEqual(Buffer.from(text));
    expect(lstatSync(user.path('.claude.json')).isSymbolicLink()).toBe(true);
    expect(statSync(user.path('dotfiles/claude.json')).mode & 0o777).toBe(0o664);
    expect(JSON.parse(user.read('dotfiles/claude.json')).mcpServers.peek.args).toContain('mcp');
  });

  test('registers with one profile, refreshes an old extension, and remembers the profile to undo it', async ({
    user,
  }) => {
    user.has({ '.config/chromium/Local State': '{}', '.peek/extension/old.js': '' });
    const { stdout } = await user.init(['--yes', '--user-data-dir', 'profile']);
    expect(stdout).toContain('reload button');
    expect(existsSync(user.path('.peek/extension/old.js'))).toBe(false);
    expect(existsSync(user.path(`profile/${MANIFEST}`))).toBe(true);
    expect(existsSync(user.path(`.config/chromium/${MANIFEST}`))).toBe(false);
    await user.init(['--uninstall', '--yes']);
    expect(existsSync(user.path(`profile/${MANIFEST}`))).toBe(false);
  });

  test('leaves another server that is named peek, also when it uninstalls', async ({ user }) => {
    const theirs = {
      '.cursor/mcp.json': '{"mcpServers":{"peek":{"command":"npx","args":["-y","other-peek","mcp"]}}}',
      '.codex/config.toml': '[mcp_servers.peek]\ncommand = "/opt/peek"\n',
      '.continue/config.yaml': 'mcpServers:\n  - name: peek\n    command: peek-at-queues\n',
    };
    user.has(theirs);
    const { stdout } = await user.init(['--yes']);
    expect(stdout.match(/skipped .* entry may be another program's/g)).toHaveLength(3);
    await user.init(['--uninstall', '--yes']);
    expect(user.files()).toEqual(theirs);
  });

  test.for([
    ['by a rename, while peek writes its draft', 'fsyncSync', 'rename'],
    ['in place, while peek writes its draft', 'fsyncSync', 'write'],
    ['by a rename, after peek has read it again', 'linkSync', 'rename'],
    ["in place, at the moment of peek's rename", 'renameSync', 'write'],
  ])('an agent that saves its config %s keeps that save', async ([_when, moment, how], { user }) => {
    const config = user.path('.claude.json');
    user.has({
      '.claude.json': '{"saves": 1}',
      // The agent's stand-in runs inside peek, since no other process can choose its moment.
      'agent.cjs': `const fs = require('node:fs');
        const { writeFileSync, renameSync, ${moment}: real } = fs;
        const config = ${JSON.stringify(config)};
        let saved = false;
        fs.${moment} = (...args) => {
          const isDraft = typeof args[0] === 'number' && fs.readlinkSync('/proc/self/fd/' + args[0]).startsWith(config);
          if (!saved && (isDraft || args.includes(config))) {
            saved = true;
            writeFileSync(config + '${how === 'rename' ? '.tmp' : ''}', '{"saves": 2}');
            if (${how === 'rename'}) renameSync(config + '.tmp', config);
          }
          return real(...args);
        };`,
    });
    const NODE_OPTIONS = `--require=${user.path('agent.cjs')}`;
    expect(await user.init(['--yes', '--client', 'claude-code'], { NODE_OPTIONS })).toMatchObject({
      code: 0,
    });
    expect(JSON.parse(user.read('.claude.json'))).toMatchObject({ saves: 2, mcpServers: { peek: {} } });
    expect(readdirSync(user.path('.')).filter((name) => name.startsWith('.claude.json.'))).toEqual([]);
  });

  test('waits while an agent holds the lock of its config', async ({ user }) => {
    user.has({ '.claude.json': '{"saves": 1}' });
    mkdirSync(user.path('.claude.json.lock'));
    const drafts = watch(user.path('.'));
    const running = user.init(['--yes', '--client', 'claude-code']);
    // A second draft shows that the first was not put in place.
    let seen = 0;
    for await (const [, name] of on(drafts, 'change')) if (name.endsWith('.new') && ++seen > 2) break;
    drafts.close();
    expect(user.read('.claude.json')).toBe('{"saves": 1}');
    user.has({ '.claude.json': '{"saves": 2}' });
    rmdirSync(user.path('.claude.json.lock'));
    expect(await running).toMatchObject({ code: 0 });
    expect(JSON.parse(user.read('.claude.json'))).toMatchObject({ saves: 2, mcpServers: { peek: {} } });
  });

  test('fails when a change cannot be made', async ({ user }) => {
    user.has({ profile: 'a file' });
    const { code, stdout } = await user.init(['--yes', '--user-data-dir', 'profile']);
    expect(code).toBe(1);
    expect(stdout).toMatch(/failed +Browser profile/);
  });
});
