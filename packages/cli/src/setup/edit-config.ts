import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { AgentConfig } from './agents';
import { isSettings, SERVER_NAME, type Settings } from './formats/format';
import { replaceStrings } from './replace-strings';
import type { ServerEntry } from './server-entry';

type Syntax = Pick<AgentConfig, 'format' | 'key' | 'fields'>;

interface Contents {
  /** peek's entry. */
  entry: Settings | undefined;
  hasKey: boolean;
  otherServers: unknown[];
  otherSettings: Settings;
}

/** Throws, with the reason, if the text is not such a config. */
export function readConfig(text: string, { format, key }: Syntax): Contents {
  // The clone has plain prototypes, whichever parser made it, and so compares equal to a literal.
  const root = structuredClone(format.parse(text) ?? {});
  if (!isSettings(root)) throw new Error('it does not hold a set of settings');
  const { [key]: held, ...otherSettings } = root;
  const servers = held ?? (format.listed ? [] : {});
  if (format.listed ? !Array.isArray(servers) : !isSettings(servers))
    throw new Error(`its "${key}" is not a ${format.listed ? 'list' : 'map'} of servers`);
  const named = Object.entries(servers).map(([name, server]: [string, unknown]) => ({
    name: format.listed ? isSettings(server) && server.name : name,
    server,
  }));
  const own = named.find(({ name }) => name === SERVER_NAME);
  return {
    entry: own && (isSettings(own.server) ? own.server : {}),
    hasKey: held !== undefined,
    otherServers: named.filter((one) => one !== own),
    otherSettings,
  };
}

/** What the user added to peek's entry stays: further arguments, variables and switches. */
export function withServer(text: string, syntax: Syntax, server: ServerEntry): string {
  const { format, key, fields } = syntax;
  const before = readConfig(text, syntax);
  const old = before.entry ?? {};
  if (old.url) throw new Error(`its "${SERVER_NAME}" entry names a URL, which was left as it is`);
  if (before.entry && !startsPeek(before.entry))
    throw new Error(`its "${SERVER_NAME}" entry may be another program's. Rename or remove that entry`);
  const oldArgs: unknown[] = Array.isArray(old.args) ? old.args : [];
  const ownArgs = oldArgs.includes('mcp') ? oldArgs.slice(oldArgs.indexOf('mcp') + 1) : [];
  const { PEEK_HOME: _stale, ...ownEnv } = isSettings(old.env) ? old.env : {};
  const entry = {
    ...(format.listed && { name: SERVER_NAME }),
    ...fields,
    ...old,
    command: server.command,
    args: [...server.args, ...ownArgs],
    ...((old.env || server.env) && { env: { ...ownEnv, ...server.env } }),
  };
  if (isDeepStrictEqual(entry, before.entry)) return text;
  const edited =
    replaceStrings(text, (changed) => readConfig(changed, syntax), { ...before, entry }) ??
    format.add(before.entry ? format.remove(text, key, false) : text, key, entry);
  return verified(edited, syntax, { ...before, entry });
}

/** With `dropEmptyKey`, the servers' key goes too, unless another server has come to use it. */
export function withoutServer(text: string, syntax: Syntax, dropEmptyKey: boolean): string {
  const before = readConfig(text, syntax);
  if (!before.entry || !startsPeek(before.entry)) return text;
  const edited = syntax.format.remove(text, syntax.key, dropEmptyKey && before.otherServers.length === 0);
  return verified(edited, syntax, { ...before, entry: undefined });
}

/** Whether an entry starts this program, from wherever it is or was installed. The name alone may be another's. */
export function startsPeek({ command, args }: Settings): boolean {
  const words = [command, ...(Array.isArray(args) ? args : [])];
  const program = words[words.indexOf('mcp') - 1];
  if (typeof program !== 'string') return false;
  const script = isAbsolute(program) && existsSync(program) ? realpathSync(program) : program;
  return /(^|[\\/])dist[\\/]node[\\/]peek\.js$/.test(script);
}

/** An edit counts only if it reads back as the old config with that one entry changed. */
function verified(edited: string, syntax: Syntax, expected: Contents): string {
  const refusal = 'it is laid out in a way that peek cannot edit safely';
  let found: Contents;
  try {
    found = readConfig(edited, syntax);
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
  if (!isDeepStrictEqual({ ...found, hasKey: expected.hasKey }, expected)) throw new Error(refusal);
  return edited;
}
