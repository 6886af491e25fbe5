import { confinedBrowsers } from '@peek/host/browsers';
import type { Machine } from '@peek/host/machine';
import { registrations } from '@peek/host/manifests';
import { readReceipt } from '@peek/host/receipt';
import { agentSteps } from './agent-steps';
import type { AgentConfig } from './agents';
import { registrationSteps, sharedSteps } from './browser-steps';
import { serverEntry } from './server-entry';
import type { Step } from './step';

export interface Choice {
  agents: AgentConfig[];
  userDataDir?: string;
}

export function installPlan({ agents, userDataDir }: Choice, machine: Machine): Step[] {
  return distinct([
    ...sharedSteps(true),
    ...registrations({ userDataDir }, machine).flatMap((one) => registrationSteps(one, true)),
    ...agents.flatMap((agent) => agentSteps(agent, serverEntry(machine))),
  ]);
}

/** With `everything`, all browsers and what they share go too. Recordings always stay. */
export function uninstallPlan(
  { agents, userDataDir }: Choice,
  everything: boolean,
  machine: Machine,
): Step[] {
  const profiles = [
    ...(everything ? [undefined, ...readReceipt().userDataDirs] : []),
    ...(userDataDir ? [userDataDir] : []),
  ];
  return distinct([
    ...agents.flatMap((agent) => agentSteps(agent, undefined)),
    ...profiles
      .flatMap((dir) => registrations({ userDataDir: dir }, machine))
      .flatMap((one) => registrationSteps(one, false)),
    ...(everything ? sharedSteps(false) : []),
  ]);
}

/** What would keep an installed peek from recording. */
export function browserWarnings(machine: Machine): string[] {
  const confined = confinedBrowsers(machine).map(
    ({ name }) =>
      `${name} cannot record: its sandbox keeps it from starting peek's host. Install it from a .deb or .rpm package instead.`,
  );
  if (registrations({}, machine).length > 0) return confined;
  return [
    ...confined,
    'No browser that can record was found. Install Chrome, Chromium, Edge, Brave, Vivaldi or Arc and run `peek init` again, or name a profile with --user-data-dir.',
  ];
}

/** On Windows, browsers share one manifest. */
function distinct(steps: Step[]): Step[] {
  return [...new Map(steps.map((step) => [step.path, step])).values()];
}
