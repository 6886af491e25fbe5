import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as prompts from '@clack/prompts';
import { extensionCopyPath } from '@peek/host/extension-copy';
import { type Machine, thisMachine } from '@peek/host/machine';
import { updateReceipt } from '@peek/host/receipt';
import { PeekError } from '@peek/protocol/errors';
import { dbPath, openDb } from '@peek/store/db';
import { answer, canAsk, cancelled } from '../ask';
import { type OutputOptions, print, progress } from '../output';
import { type AgentConfig, agentsNamed, isInstalled, knownAgents } from './agents';
import { describeInit, describeOutcomes, describeServer, type InitResult } from './describe-init';
import { browserWarnings, installPlan, uninstallPlan } from './plan';
import { serverEntry } from './server-entry';
import { runStep } from './step';

export interface InitOptions extends OutputOptions {
  yes?: boolean;
  dryRun?: boolean;
  client?: string[];
  userDataDir?: string;
  uninstall?: boolean;
}

export async function init(options: InitOptions): Promise<void> {
  const { yes = false, dryRun = false, uninstall = false, client } = options;
  const machine = thisMachine();
  const userDataDir = options.userDataDir && resolve(options.userDataDir);
  const asks = !yes && !dryRun && canAsk(options);
  if (asks) prompts.intro(uninstall ? 'Remove peek' : 'Set up peek');

  const choice = { agents: await chooseAgents(options, asks, machine), userDataDir };
  const everything = uninstall && !client;
  const steps = uninstall ? uninstallPlan(choice, everything, machine) : installPlan(choice, machine);
  const server = serverEntry(machine);
  const planned = steps.map((step) => runStep(step, { dryRun: true }));

  if (!yes && !dryRun && planned.some(({ action }) => action !== 'unchanged' && action !== 'skip')) {
    const entry = uninstall ? '' : `\n\nEach agent's config gets this entry:\n${describeServer(server)}`;
    await confirm(describeOutcomes(planned, { done: false, uninstall }) + entry, asks);
  }

  const result: InitResult = {
    dryRun,
    uninstall,
    changes: dryRun ? planned : steps.map((step) => runStep(step, { dryRun: false })),
    warnings: uninstall || userDataDir ? [] : browserWarnings(machine),
    extensionPath: extensionCopyPath(),
    server,
  };
  if (!dryRun) {
    updateReceipt((receipt) => {
      const others = everything ? [] : receipt.userDataDirs.filter((dir) => dir !== userDataDir);
      receipt.userDataDirs = (userDataDir && !uninstall ? [...others, userDataDir] : others).sort();
    });
  }
  print(options, result, () => describeInit(result));
  if (result.changes.some(({ action }) => action === 'fail')) process.exitCode = 1;
  // Readers never migrate, so after an upgrade they would wait for the browser's next start.
  if (!dryRun && !uninstall && existsSync(dbPath())) openDb().close();
}

async function chooseAgents(
  { client, uninstall }: InitOptions,
  asks: boolean,
  machine: Machine,
): Promise<AgentConfig[]> {
  const agents = knownAgents(machine);
  if (client) return agentsNamed(client, agents);
  if (uninstall) return agents;
  const installed = agents.filter(isInstalled);
  if (!asks) return installed;
  return answer(
    await prompts.multiselect({
      message: 'Which agents should be able to read your recordings?',
      options: agents.map((agent) => ({
        value: agent,
        label: agent.name,
        hint: installed.includes(agent) ? 'found' : undefined,
      })),
      initialValues: installed,
      required: false,
    }),
  );
}

async function confirm(plan: string, asks: boolean): Promise<void> {
  if (!asks) {
    progress(`${plan}\n`);
    throw new PeekError(
      'needs_confirmation',
      'Nothing was changed, since there is no terminal to ask in.',
      'Add --yes to make these changes.',
    );
  }
  prompts.log.message(plan);
  if (!answer(await prompts.confirm({ message: 'Make these changes?' }))) throw cancelled();
  prompts.outro();
}
