import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { homePath } from '@peek/store/paths';
import { writePrivate } from '@peek/store/write-private';
import { z } from 'zod';
import type { Plan } from '../plan/plan';
import { fingerprintSchema, hash } from './fingerprint';

/**
 * A control is a run that showed the bug. It is kept in `PEEK_HOME/controls`, so that a later run in any process can
 * be held against it. A file holds only hashes and times, and losing one costs only that run.
 */

const MAX_CONTROLS = 400;

const controlSchema = z.object({
  version: z.literal(1),
  /** The last run that showed the bug. */
  shown: z.object({ ts: z.number(), fingerprint: fingerprintSchema, repeatsAlike: z.boolean() }).optional(),
  /** The last run did not, and had no evidence of a fix. A write that toggles shows its bug every other time. */
  missed: z.boolean(),
  /** A run missed it on the recorded code, so no later one that misses it shows anything. */
  blind: z.boolean().optional(),
});

export type Control = Omit<z.infer<typeof controlSchema>, 'version'>;

/** The names under which a run's control may stand, its own first. `terms` is whatever else decides what it meets. */
export function controlKeys(sessionId: string, plan: Plan, terms: unknown): string[] {
  const steps = plan.steps.map(({ ts }) => ts);
  const keyOf = (conditions: unknown[]) =>
    hash(
      JSON.stringify([sessionId, steps, plan.subject?.id, plan.problem?.id, terms, conditions, plan.edits]),
    );
  const conditions = plan.expectations.flatMap((each) => (each.kind === 'condition' ? [each.condition] : []));
  // A run that showed what was marked is a control for any conditions on it.
  return [...new Set([keyOf(conditions), keyOf([])])];
}

/** What runs have shown of a plan, whatever its edits: a later start that will do, and the steps whose names are made up. */
const hintsSchema = z.object({ startAt: z.number().optional(), renamedAt: z.array(z.number()) });

export type Hints = z.infer<typeof hintsSchema>;

export function hintKeys(sessionId: string, whole: Plan): string[] {
  return controlKeys(sessionId, { ...whole, edits: [] }, 'hints');
}

export function readHints(keys: string[]): Hints | undefined {
  return readFirst(keys, hintsSchema);
}

export function saveHints(key: string, hints: Hints): void {
  save(key, hints);
}

export function readControl(keys: string[]): Control | undefined {
  return readFirst(keys, controlSchema);
}

export function saveControl(key: string, control: Control): void {
  // The schema leaves the fingerprint's names out.
  save(key, controlSchema.parse({ version: 1, ...control }));
}

function readFirst<T>(keys: string[], schema: z.ZodType<T>): T | undefined {
  for (const key of keys) {
    try {
      return schema.parse(JSON.parse(readFileSync(fileOf(key), 'utf8')));
    } catch {
      // A control that cannot be read is one that was not run.
    }
  }
  return undefined;
}

function save(key: string, content: object): void {
  writePrivate(fileOf(key), JSON.stringify(content));
  const folder = homePath('controls');
  const files = readdirSync(folder).map((name) => join(folder, name));
  if (files.length <= MAX_CONTROLS) return;
  const dated = files.map((file) => ({ file, at: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  for (const { file } of dated.sort((a, b) => b.at - a.at).slice(MAX_CONTROLS)) rmSync(file, { force: true });
}

/** Some file systems take two names that differ only in case for one. */
function fileOf(key: string): string {
  return homePath('controls', `${Buffer.from(key, 'base64url').toString('hex')}.json`);
}
