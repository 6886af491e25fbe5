import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readConfig, withoutServer, withServer } from './edit-config';
import { jsonc } from './formats/jsonc';
import { toml } from './formats/toml';
import { yaml } from './formats/yaml';

const JSONC = { format: jsonc, key: 'mcpServers' };
const YAML = { format: yaml, key: 'mcpServers' };
const TOML = { format: toml, key: 'mcp_servers' };
const server = { command: '/opt/node', args: ['/opt/dist/node/peek.js', 'mcp'] };

const CONFIGS = [
  ['an empty object', JSONC, '{}\n'],
  ['one line', JSONC, '{"theme":"dark","mcpServers":{"a":{"command":"a"}}}'],
  [
    'comments everywhere',
    JSONC,
    '// top\n{ // open\n\t"mcpServers": { // mine\n\t\t/* a */ "a": {}, // why\n\t},\n} // end\n',
  ],
  ['only a comment inside', JSONC, '{\n    "mcpServers": {\n        // none yet\n    }\n}\n'],
  ['no servers', JSONC, '{\n  "big": 12345678901234567890,\n  "theme": "dark" // mine\n}'],
  ['a repeated key', JSONC, '{\n  "mcpServers": {"a": {}},\n  "mcpServers": {"b": {}}\n}\n'],
  ['no servers', YAML, '# mine\nname:   Local\nmodels:\n- name: a  # fast\n'],
  ['no last line break', YAML, 'name: Local'],
  ['an unindented list', YAML, 'mcpServers: # mine\n# about a\n- name: a\n  command: a\n\nrules: [x]\n'],
  ['a deep list', YAML, 'mcpServers:\n    -   name: a\n    -   uses: hub/b\n'],
  ['an empty list', YAML, 'mcpServers: [] # none\nname: Local\n'],
  ['a flow list', YAML, 'mcpServers: [{ name: a }]\n'],
  ['an empty file', TOML, ''],
  ['other servers', TOML, '# mine\nmodel = "a"\n\n[mcp_servers.peekaboo] # why\ncommand = \'a\'\n'],
  ['no last line break', TOML, 'when = 1979-05-27T07:32:00Z\nbig = 9223372036854775807'],
];

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('with %s line endings', (_name, ending) => {
  test.each(CONFIGS)('adding and removing gives back every byte: %s (%#)', (_case, syntax, lines) => {
    const original = lines.replaceAll('\n', ending);
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), fc.string({ unit: 'grapheme' }), (command, PEEK_HOME) => {
        const entry = { ...server, command, env: { PEEK_HOME } };
        const added = withServer(original, syntax, entry);
        expect(readConfig(added, syntax).entry).toMatchObject(entry);
        expect(withServer(added, syntax, entry)).toBe(added);
        if (original.includes('\r\n')) expect(added).not.toMatch(/[^\r]\n/);
        expect(withoutServer(added, syntax, !readConfig(original, syntax).hasKey)).toBe(original);
      }),
      { numRuns: 15 },
    );
  });
});

test.each([
  [
    JSONC,
    '{"mcpServers": {\n  "a": {}, // about a\n  "peek": {"command": "old", "args": ["/old/dist/node/peek.js", "mcp", "--tools", "web"], "env": {"A": "1"}} // end\n}}',
  ],
  [
    YAML,
    'mcpServers:\n  - name: a # about a\n  - name: peek\n    command: old\n    args: [/old/dist/node/peek.js, mcp, --tools, web]\n    env: { A: "1" }\n# end\n',
  ],
  [
    TOML,
    '[mcp_servers."peek"]\ncommand = "old"\nargs = [\n  "/old/dist/node/peek.js", "mcp", "--tools", "web",\n]\n[mcp_servers.peek.env]\nA = "1"\n# about a\n[mcp_servers.a] # end\n',
  ],
])('an old entry gets the new paths and keeps what its user added (%#)', (syntax, text) => {
  const updated = withServer(text, syntax, server);
  expect(readConfig(updated, syntax).entry).toMatchObject({
    command: '/opt/node',
    args: ['/opt/dist/node/peek.js', 'mcp', '--tools', 'web'],
    env: { A: '1' },
  });
  expect(updated).toMatch(/about a[\s\S]*end/);
});

test.each([
  [
    JSONC,
    '{"mcpServers": {"a": {"command": "/old/node"},\n"peek": { // mine\n"command": "/old/node", /* why */\n"args": ["/old/dist/node/peek.js", "mcp"]}}}',
  ],
  [
    YAML,
    "mcpServers:\n- name: a\n  command: /old/node\n- name: peek # mine\n  command: /old/node # why\n  args: ['/old/dist/node/peek.js', mcp]\n",
  ],
  [
    TOML,
    `[mcp_servers.a]\ncommand = '/old/node'\n[mcp_servers.peek] # mine\ncommand = '/old/node' # why\nargs = ["/old/dist/node/peek.js", "mcp"]\n`,
  ],
])('new paths leave the comments in the entry, and the same path in another (%#)', (syntax, text) => {
  const updated = withServer(text, syntax, server);
  expect(readConfig(updated, syntax)).toMatchObject({
    entry: server,
    otherServers: [{ server: { command: '/old/node' } }],
  });
  expect(updated).toMatch(/mine[\s\S]*why/);
});

test.each([
  [JSONC, '{"mcpServers": null}'],
  [JSONC, '// nothing yet\n'],
  [YAML, 'mcpServers:\nname: a\n'],
  [YAML, 'mcpServers: ~ # none\n'],
])('a placeholder is filled in (%#)', (syntax, text) =>
  expect(readConfig(withServer(text, syntax, server), syntax).entry).toMatchObject(server),
);

test.each([
  [JSONC, '{\n  "a": 1\n  "b": 2\n}', /not valid JSON .* line 3/],
  [JSONC, '[]', /set of settings/],
  [JSONC, '{"mcpServers": []}', /not a map/],
  [JSONC, '{"mcpServers": {"peek": {"url": "http://127.0.0.1:1/mcp"}}}', /names a URL/],
  [YAML, 'a: 1\na: 2\n', /not valid YAML .* line 2/],
  [YAML, 'mcpServers:\n  a: {}\n', /not a list/],
  [TOML, 'a = 1\nb = \n', /not valid TOML \(line 2\)/],
  [TOML, 'mcp_servers = { a = { command = "a" } }\n', /cannot edit safely/],
])('a config that cannot be edited is refused with the cause (%#)', (syntax, text, cause) => {
  expect(() => withServer(text, syntax, server)).toThrow(cause);
});
