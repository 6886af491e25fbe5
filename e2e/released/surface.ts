import { readdirSync, readFileSync } from 'node:fs';
import { CHECKS } from '@peek/checks/checks';
import { SITE_CHECKS } from '@peek/checks/site/site-checks';
import { createProgram } from '@peek/cli/program';
import { inputSchema } from '@peek/mcp/input';
import { PROMPTS } from '@peek/mcp/prompts';
import { TOOLS } from '@peek/mcp/tools';
import { EXTENSION_ID, HOST_NAME } from '@peek/protocol/extension';
import { formatViewport, VIEWPORT_PRESETS } from '@peek/protocol/viewport';
import { argumentsOf } from '../fixtures/arguments-of';

const ROOT = new URL('../../', import.meta.url);
const REQUIRED = ' is required';

/** What scripts and agents may rely on, as one fact a line. */
export async function surface() {
  return [
    `extension ${EXTENSION_ID}`,
    `host ${HOST_NAME}`,
    ...TOOLS.flatMap(toolFacts),
    ...PROMPTS.map(({ name }) => `prompt ${name}`),
    ...[...CHECKS, ...SITE_CHECKS].map(({ id, category }) => `check ${id} in ${category}`),
    ...Object.entries(VIEWPORT_PRESETS).map(([name, size]) => `viewport ${name} is ${formatViewport(size)}`),
    ...commandFacts(createProgram(), 'command'),
    ...(await exportFacts()),
    ...variableFacts(),
  ];
}

/** What would break a user of `released`: a fact that is gone, or a new demand on something that was there. */
export function breaches(released, now) {
  const isGone = (fact) => !fact.endsWith(REQUIRED) && !now.includes(fact);
  const isNewDemand = (fact) =>
    fact.endsWith(REQUIRED) &&
    !released.includes(fact) &&
    released.includes(fact.slice(0, -REQUIRED.length).replace(/[ .][^ .]+$/, ''));
  return [
    ...released.filter(isGone).map((fact) => `gone: ${fact}`),
    ...now.filter(isNewDemand).map((fact) => `new: ${fact}`),
  ];
}

function factsOf(name, { type, choices = [], required }) {
  const details = [
    type && ` is ${type}`,
    required && REQUIRED,
    ...choices.map((choice) => ` takes ${choice}`),
  ];
  return [name, ...details.filter(Boolean).map((detail) => name + detail)];
}

function toolFacts(tool) {
  const name = `tool ${tool.name}`;
  return [
    name,
    `${name} in ${tool.group ?? 'every group'}`,
    ...argumentsOf(inputSchema(tool)).flatMap(([path, { type, enum: choices }, required]) =>
      factsOf(`${name} ${path}`, { type, choices, required }),
    ),
  ];
}

function commandFacts(command, parent) {
  const name = `${parent} ${command.name()}`;
  return [
    name,
    ...command.aliases().map((alias) => `${parent} ${alias}`),
    ...command.registeredArguments.flatMap(({ required }, at) => factsOf(`${name} $${at + 1}`, { required })),
    ...command.options.flatMap(({ short, long, argChoices: choices, mandatory: required }) =>
      [short, long].filter(Boolean).flatMap((flag) => factsOf(`${name} ${flag}`, { choices, required })),
    ),
    ...command.commands.flatMap((child) => commandFacts(child, name)),
  ];
}

async function exportFacts() {
  const { exports } = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));
  const facts = [];
  for (const [path, { default: built }] of Object.entries(exports)) {
    const names = built ? Object.keys(await import(new URL(built, ROOT).href)) : [];
    facts.push(`export ${path}`, ...names.map((name) => `export ${path} ${name}`));
  }
  return facts;
}

function variableFacts() {
  const dir = new URL('dist/node/', ROOT);
  const names = readdirSync(dir)
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => readFileSync(new URL(file, dir), 'utf8').match(/\bPEEK_[A-Z_]+/g) ?? []);
  return [...new Set(names)].sort().map((name) => `variable ${name}`);
}
