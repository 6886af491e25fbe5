import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { configDir, type Machine, windowsLocalDir } from '@peek/host/machine';
import { PeekError } from '@peek/protocol/errors';
import type { Format, Settings } from './formats/format';
import { jsonc } from './formats/jsonc';
import { toml } from './formats/toml';
import { yaml } from './formats/yaml';

/** For agents that would give up after a minute: a little over the time that a rerun may take. */
const CALL_SECONDS = 310;

export interface AgentConfig {
  id: string;
  name: string;
  /** Where it may read its servers from. Those whose folder exists are written, or else the first. */
  files: string[];
  format: Format;
  key: string;
  /** What its entries need besides the command. */
  fields?: Settings;
  /** What a new file starts with. */
  preamble?: string;
  /** An older config, which the agent would stop reading if a new file appeared beside it. */
  supersedes?: string;
  /** Paths that show that it is installed. By default, the folders of `files`. */
  signs?: string[];
  skillsDir?: string;
}

export function knownAgents(machine: Machine): AgentConfig[] {
  const { home, env, platform } = machine;
  const config = configDir(machine);
  const dotConfig = platform === 'linux' ? config : join(home, '.config');
  const claudeDir = env.CLAUDE_CONFIG_DIR || join(home, '.claude');
  const claudeFile = join(env.CLAUDE_CONFIG_DIR || home, '.claude.json');
  const codexDir = env.CODEX_HOME || join(home, '.codex');
  const usual = { format: jsonc, key: 'mcpServers' };
  return [
    {
      ...usual,
      id: 'claude-code',
      name: 'Claude Code',
      files: [claudeFile],
      fields: { type: 'stdio' },
      signs: [claudeFile, claudeDir],
      skillsDir: join(claudeDir, 'skills'),
    },
    {
      ...usual,
      id: 'claude-desktop',
      name: 'Claude Desktop',
      files: [config, ...claudeStoreDirs(machine)].map((dir) =>
        join(dir, 'Claude', 'claude_desktop_config.json'),
      ),
    },
    {
      ...usual,
      id: 'cursor',
      name: 'Cursor',
      files: [join(home, '.cursor/mcp.json')],
      skillsDir: join(home, '.cursor/skills'),
    },
    {
      ...usual,
      id: 'vscode',
      name: 'VS Code',
      files: [join(config, 'Code/User/mcp.json')],
      key: 'servers',
      fields: { type: 'stdio' },
      signs: [join(config, 'Code')],
      skillsDir: join(home, '.copilot/skills'),
    },
    {
      ...usual,
      id: 'windsurf',
      name: 'Windsurf',
      files: [join(home, '.codeium/windsurf/mcp_config.json'), join(dotConfig, 'devin/mcp_config.json')],
      skillsDir: join(home, '.codeium/windsurf/skills'),
    },
    {
      ...usual,
      id: 'cline',
      name: 'Cline',
      files: [join(home, '.cline/data/settings/cline_mcp_settings.json')],
      fields: { timeout: CALL_SECONDS },
      signs: [join(home, '.cline')],
      skillsDir: join(home, '.cline/skills'),
    },
    {
      ...usual,
      id: 'continue',
      name: 'Continue',
      files: [join(home, '.continue/config.yaml')],
      format: yaml,
      preamble: 'name: Local Config\nversion: 1.0.0\nschema: v1\n',
      supersedes: join(home, '.continue/config.json'),
    },
    {
      ...usual,
      id: 'zed',
      name: 'Zed',
      files: [
        platform === 'win32' ? join(config, 'Zed/settings.json') : join(dotConfig, 'zed/settings.json'),
      ],
      key: 'context_servers',
      skillsDir: join(home, '.agents/skills'),
    },
    {
      id: 'codex',
      name: 'Codex CLI',
      files: [join(codexDir, 'config.toml')],
      format: toml,
      key: 'mcp_servers',
      fields: { tool_timeout_sec: CALL_SECONDS },
      skillsDir: join(codexDir, 'skills'),
    },
    {
      ...usual,
      id: 'gemini',
      name: 'Gemini CLI',
      files: [join(home, '.gemini/settings.json')],
      skillsDir: join(home, '.gemini/skills'),
    },
  ];
}

export function isInstalled({ files, signs = files.map(dirname) }: AgentConfig): boolean {
  return signs.some((path) => existsSync(path));
}

export function filesOf({ files }: AgentConfig): string[] {
  const inUse = files.filter((file) => existsSync(dirname(file)));
  return inUse.length > 0 ? inUse : files.slice(0, 1);
}

/** Takes ids or names, however they are spaced or hyphenated. */
export function agentsNamed(names: string[], agents: AgentConfig[]): AgentConfig[] {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const found = names
    .filter((name) => name !== 'none')
    .map((name) => {
      const agent = agents.find((known) => [known.id, known.name].map(bare).includes(bare(name)));
      if (agent) return agent;
      throw new PeekError(
        'invalid_argument',
        `"${name}" is not an agent that peek can set up.`,
        `Choose from: ${agents.map(({ id }) => id).join(', ')}. For any other, --client none prints the block to paste.`,
      );
    });
  return [...new Set(found)];
}

/** The Microsoft Store's build reads a private copy of `%APPDATA%`. */
function claudeStoreDirs(machine: Machine): string[] {
  const packages = join(windowsLocalDir(machine), 'Packages');
  if (machine.platform !== 'win32' || !existsSync(packages)) return [];
  return readdirSync(packages)
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming'));
}
