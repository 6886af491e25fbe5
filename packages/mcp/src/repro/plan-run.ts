import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { agentReadablePath } from '@peek/headless/local-file';
import { conditionSchema } from '@peek/protocol/condition';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { clip } from '@peek/protocol/text';
import type { LoopOptions } from '@peek/repro/loop';
import { editSchema } from '@peek/repro/plan/edits';
import { givenSecrets, type Plan, secretsOf } from '@peek/repro/plan/plan';
import { type Pointed, pointedMark } from '@peek/repro/plan/pointed-mark';
import { PlanSearch } from '@peek/repro/search';
import { fileNames } from '@peek/repro/steps/action-call';
import { readPolicy } from '@peek/store/read-policy';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import type { Call } from '../call';
import { type Login, loginOf } from '../login';
import type { RunArgs } from '../run-args';

const CONDITIONS =
  'Write each condition as assert_conditions takes it, such as {"kind":"text_equals","selector":"#total","expected":"200"}.';
const EDITS =
  'Write each as {"step":3,"selector":"#save"}. before holds actions as execute_action takes them.';

export interface PlannedRun {
  recording: Recording;
  search: PlanSearch;
  login: Login;
  /** The terms of a plan, and the plan with a caveat for each masked value that it goes without. */
  prepare(plan: Plan): { plan: Plan; options: LoopOptions };
}

/** What a generated test and a rerun both start from. */
export async function planRun(args: RunArgs & Pointed, call: Call): Promise<PlannedRun> {
  const { policy, fault } = readPolicy();
  if (!policy) throw new PeekError('invalid_policy', fault, 'Ask the user to correct or remove policy.json.');
  const expect = listOf('expect', conditionSchema, args.expect, CONDITIONS);
  const edits = listOf('edits', editSchema, args.edits, EDITS);
  const files = args.files && uploadPaths(args.files);
  const recording = await call.recording(args);
  const login = await loginOf(args, call);
  const baseUrl = args.baseUrl ?? webOrigin(login.baseUrl);
  const { destructiveTerms } = policy;
  const isPointed = (args.selector ?? args.ts) !== undefined && args.errorId === undefined;
  const mark = isPointed ? pointedMark(recording, args) : undefined;
  const search = new PlanSearch(recording, {
    ...args,
    mark,
    expect,
    edits,
    files,
    baseUrl,
    destructiveTerms,
  });
  refuseUnknownFiles(recording, search.plan, files);
  call.covers(recording, search.plan);
  const prepare = (plan: Plan) => {
    const options = {
      network: args.network,
      allowDestructive: args.allowDestructive,
      secrets: secretValues(plan, args.secrets),
      // A reset is meant for the project's own server, and would wipe another's data too.
      reset: plan.watch.origin === webOrigin(login.baseUrl) ? login.reset : undefined,
      login: args.project ? `project ${args.project.toLowerCase()}` : args.storageState && 'state file',
    };
    return { plan: givenSecrets(plan, options.secrets), options };
  };
  return { recording, search, login, prepare };
}

function listOf<T>(name: string, schema: z.ZodType<T>, given: unknown[] | undefined, next: string) {
  const { data, error } = z.array(schema).optional().safeParse(given);
  if (!error) return data?.length ? data : undefined;
  const faults = error.issues.slice(0, 5).map(({ path, message }) => `${name}.${path.join('.')}: ${message}`);
  throw new PeekError('invalid_argument', `${faults.join('; ')}.`, next);
}

/** Relative to the working directory, as a saved test then has them. */
function uploadPaths(files: Record<string, string>): Record<string, string> {
  const pathOf = (given: string) => {
    const path = agentReadablePath(given);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) return relative('.', path).replaceAll(sep, '/');
    throw new PeekError('no_file', `${path} is not a file.`, 'Give files the path of each upload.');
  };
  return Object.fromEntries(Object.entries(files).map(([name, path]) => [name, pathOf(path)]));
}

function refuseUnknownFiles(recording: Recording, { to }: Plan, files: Record<string, string> = {}): void {
  const choices = recording.rows('action', { to, tags: ['upload'] }).map(fileNames);
  const isGiven = (name: string) => Object.hasOwn(files, name);
  const isWhole = (name: string) => choices.some((names) => names.includes(name) && names.every(isGiven));
  const odd = Object.keys(files).find((name) => !isWhole(name));
  if (odd === undefined) return;
  throw new PeekError(
    'invalid_argument',
    `files names "${clip(odd, 100)}", but the recorded uploads are ${clip(JSON.stringify(choices), 500)}.`,
    'Give a path for each file of an upload, under its recorded name.',
  );
}

/** `password`, `Password` and `PEEK_SECRET_PASSWORD` all name the same one. */
function secretValues(plan: Plan, given: Record<string, string> = {}): LoopOptions['secrets'] {
  const bare = (name: string) => name.toUpperCase().replace(/^PEEK_SECRET_|[^A-Z\d]/g, '');
  const values = new Map(Object.entries(given).map(([name, value]) => [bare(name), value]));
  return Object.fromEntries(
    secretsOf(plan).map(({ variable: name }) => [name, values.get(bare(name)) ?? process.env[name]]),
  );
}
