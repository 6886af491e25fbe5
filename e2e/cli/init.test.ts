import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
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

  test('fails when a change cannot be made', async ({ user }) => {
    user.has({ profile: 'a file' });
    const { code, stdout } = await user.init(['--yes', '--user-data-dir', 'profile']);
    expect(code).toBe(1);
    expect(stdout).toMatch(/failed +Browser profile/);
  });
});
