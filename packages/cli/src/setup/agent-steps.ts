import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readReceipt, updateReceipt } from '@peek/host/receipt';
import { SKILL, SKILL_MARK } from '@peek/mcp/guides';
import { type AgentConfig, filesOf } from './agents';
import { readConfig, withoutServer, withServer } from './edit-config';
import type { ServerEntry } from './server-entry';
import { fileStep, type Step } from './step';

/** Registers `server` and the skill with an agent or, without `server`, takes them out. */
export function agentSteps(agent: AgentConfig, server: ServerEntry | undefined): Step[] {
  return [
    ...filesOf(agent).map((path) => (server ? addStep(agent, path, server) : removeStep(agent, path))),
    ...(agent.skillsDir ? [skillStep(agent.name, agent.skillsDir, server !== undefined)] : []),
  ];
}

function addStep(agent: AgentConfig, path: string, server: ServerEntry): Step {
  const edit = (text: string | undefined): string => {
    if (text === undefined && agent.supersedes && existsSync(agent.supersedes))
      throw new Error(`creating it would turn off ${agent.supersedes}`);
    return withServer(
      text?.trim() === '' || text === undefined ? (agent.preamble ?? '') : text,
      agent,
      server,
    );
  };
  return fileStep(agent.name, path, edit, {
    onSaved: (previous) =>
      updateReceipt(({ created }) => {
        if (previous === undefined) created[path] = 'file';
        else if (!readConfig(previous, agent).hasKey) created[path] = 'key';
      }),
  });
}

function removeStep(agent: AgentConfig, path: string): Step {
  const edit = (text: string | undefined): string | undefined => {
    if (text === undefined) return undefined;
    const created = readReceipt().created[path];
    const rest = withoutServer(text, agent, created !== undefined);
    const holdsNothing = ['', '{}', agent.preamble?.trim()].includes(rest.trim());
    return created === 'file' && holdsNothing ? undefined : rest;
  };
  return fileStep(agent.name, path, edit, {
    onSaved: () => updateReceipt(({ created }) => delete created[path]),
  });
}

function skillStep(name: string, skillsDir: string, wanted: boolean): Step {
  const path = join(skillsDir, 'peek', 'SKILL.md');
  const edit = (text: string | undefined): string | undefined => {
    if (text === undefined || text.includes(SKILL_MARK)) return wanted ? SKILL : undefined;
    // A skill that its user has taken over stays theirs.
    return text;
  };
  return fileStep(`${name} skill`, path, edit, {
    onSaved() {
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    },
  });
}
