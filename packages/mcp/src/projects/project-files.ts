import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loginStateSchema } from '@peek/headless/login/login-state';
import { actionSchema } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { homePath } from '@peek/store/paths';
import { writePrivate } from '@peek/store/write-private';
import { z } from 'zod';
import { storedName } from '../stored-name';
import { resetSchema } from './project-args';

/**
 * A project is a folder: `project.json`, `login.json` and `flows/<name>.json`. Each changes for one reason, so
 * agents that work at once lose nothing. docs/projects.md states the format.
 */

const VERSION = 1;

const projectSchema = z.object({
  name: z.string(),
  baseUrl: z.url({ protocol: /^https?$/ }),
  reset: resetSchema.optional(),
});
const account = { username: z.string(), password: z.string() };
const optional = z.string().optional();
const loginSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('form'),
    ...account,
    loginUrl: optional,
    usernameSelector: optional,
    passwordSelector: optional,
    submitSelector: optional,
  }),
  z.object({ type: z.literal('basic'), ...account }),
  z.object({ type: z.enum(['cookies', 'saved']), state: loginStateSchema }),
  // Only the fact is kept, so that a later run says that the login is gone rather than go on without it.
  z.object({ type: z.literal('tab') }),
]);
const flowSchema = z.object({ name: z.string(), actions: z.array(actionSchema) });

export type Project = z.output<typeof projectSchema>;
export type StoredLogin = z.output<typeof loginSchema>;
export type Flow = z.output<typeof flowSchema>;

export function projectPath(name: string, ...parts: string[]): string {
  // Windows drops a dot or a space from the end of a folder's name.
  return homePath('projects', `${storedName(name, 'project')}.project`, ...parts);
}

export function projectNames(): string[] {
  return namesIn(homePath('projects'), '.project').filter(hasProject);
}

export function hasProject(name: string): boolean {
  return existsSync(projectPath(name, 'project.json'));
}

export function readProject(name: string): Project {
  return read(projectPath(requireProject(name), 'project.json'), projectSchema);
}

export function writeProject(project: Project): void {
  write(projectPath(project.name, 'project.json'), project);
}

export function deleteProject(name: string): void {
  rmSync(projectPath(requireProject(name)), { recursive: true });
}

export function readLogin({ name }: Project): StoredLogin | undefined {
  const path = projectPath(name, 'login.json');
  return existsSync(path) ? read(path, loginSchema) : undefined;
}

/** What generated tests were given of the earlier login goes with it. */
export function writeLogin({ name }: Project, login: StoredLogin | undefined): void {
  rmSync(projectPath(name, 'for-tests'), { recursive: true, force: true });
  if (login) write(projectPath(name, 'login.json'), login);
  else rmSync(projectPath(name, 'login.json'), { force: true });
}

export function flowNames(project: string): string[] {
  return namesIn(projectPath(project, 'flows'), '.json');
}

export function hasFlow(project: string, name: string): boolean {
  return existsSync(flowPath(project, name));
}

export function readFlow(project: string, name: string): Flow {
  return read(requireFlow(project, name), flowSchema);
}

export function writeFlow(project: string, flow: Flow): void {
  write(flowPath(project, flow.name), flow);
}

export function deleteFlow(project: string, name: string): void {
  rmSync(requireFlow(project, name));
}

function requireProject(name: string): string {
  if (hasProject(name)) return name;
  throw new PeekError(
    'unknown_project',
    `There is no project "${name}".`,
    "Give one of projects, or make it with manage_project's create.",
    { projects: projectNames() },
  );
}

function flowPath(project: string, name: string): string {
  return join(projectPath(project, 'flows'), `${storedName(name, 'flow')}.json`);
}

function requireFlow(project: string, name: string): string {
  if (hasFlow(project, name)) return flowPath(project, name);
  throw new PeekError(
    'unknown_flow',
    `The project "${project}" has no flow "${name}".`,
    "Give one of flows, or save it with manage_project's save_flow.",
    { flows: flowNames(project) },
  );
}

function namesIn(folder: string, ending: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(ending) && !file.startsWith('.'))
    .map((file) => file.slice(0, -ending.length))
    .sort();
}

function write(path: string, content: object): void {
  writePrivate(path, `${JSON.stringify({ version: VERSION, ...content }, null, 2)}\n`);
}

/** The content may be secret, so no failure quotes it. */
function read<T>(path: string, schema: z.ZodType<T>): T {
  const refuse = (
    fault: string,
    next = 'Ask the user to correct the file, or save it again with manage_project.',
  ) => new PeekError('invalid_project', `${path} cannot be used: ${fault}.`, next);
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw refuse(error instanceof SyntaxError ? 'it is not valid UTF-8 JSON' : 'it cannot be read');
  }
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(content).success)
    throw refuse('a newer peek wrote it', 'Update peek.');
  const { data, error } = schema.safeParse(content);
  if (error) throw refuse(`its ${error.issues[0]?.path.join('.') || 'content'} is missing or wrong`);
  return data;
}
