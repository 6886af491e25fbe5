import { describeRetention } from '@peek/protocol/policy';
import { homePath, peekHomeDir } from '@peek/store/paths';
import { readPolicy } from '@peek/store/read-policy';
import { style, table } from '../output';
import { SERVER_NAME } from './formats/format';
import type { ServerEntry } from './server-entry';
import type { Outcome } from './step';

export interface InitResult {
  dryRun: boolean;
  uninstall: boolean;
  changes: Outcome[];
  warnings: string[];
  extensionPath: string;
  server: ServerEntry;
}

const DONE = {
  create: 'created',
  update: 'updated',
  remove: 'removed',
  unchanged: 'unchanged',
  skip: 'skipped',
  fail: 'failed',
};
const COLOURS = {
  create: 'green',
  update: 'green',
  remove: 'red',
  unchanged: 'dim',
  skip: 'yellow',
  fail: 'red',
} as const;

export function describeInit(result: InitResult): string {
  const { dryRun, uninstall, changes, warnings } = result;
  const outcomes = describeOutcomes(changes, { done: !dryRun, uninstall });
  if (changes.some(({ action }) => action === 'fail'))
    return `${outcomes}\n\n${style('red', 'Not every change could be made. Remove the cause and run this again.')}`;
  const skipped = changes.some(({ action }) => action === 'skip');
  const byHand = uninstall ? `take its "${SERVER_NAME}" entry out by hand` : 'add the entry below by hand';
  return [
    outcomes,
    skipped && style('yellow', `A skipped file was left as it is. Mend it and run this again, or ${byHand}.`),
    ...warnings.map((warning) => style('yellow', warning)),
    !uninstall && `For any other agent, add this to its MCP servers:\n${describeServer(result.server)}`,
    uninstall
      ? `Recordings stay in ${peekHomeDir()}. Delete that folder to remove them.`
      : describeRecording(),
    dryRun ? 'This was a dry run: nothing was changed.' : nextSteps(result),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeOutcomes(
  outcomes: Outcome[],
  { done, uninstall }: { done: boolean; uninstall: boolean },
): string {
  const rows = outcomes
    .filter(({ action }) => !uninstall || action !== 'unchanged')
    .map(({ action, subject, path, reason }) => [
      style(COLOURS[action], done ? DONE[action] : action),
      subject,
      reason ? `${path}: ${reason}` : path,
    ]);
  return table(rows) || 'There is nothing to remove.';
}

export function describeServer(server: ServerEntry): string {
  return JSON.stringify({ mcpServers: { [SERVER_NAME]: server } }, null, 2);
}

function describeRecording(): string {
  const { policy, fault } = readPolicy();
  const kept = policy
    ? `Recordings stay on this machine, up to ${describeRetention(policy.retention)} (set in ${homePath('policy.json')}).`
    : fault;
  return `Pages on localhost are recorded at once; any other site only after you turn it on in the side panel.\n${kept}`;
}

function nextSteps({ uninstall, changes, extensionPath }: InitResult): string | undefined {
  const extension = changes.find(({ path }) => path === extensionPath)?.action;
  if (uninstall)
    return extension === 'remove'
      ? 'Remove the extension from your browser at chrome://extensions.'
      : undefined;
  return [
    style('bold', 'Next'),
    extension === 'update'
      ? "1. Open chrome://extensions and press the reload button on peek's card. If it is not there, load this folder unpacked:"
      : '1. Open chrome://extensions, turn on Developer mode, press "Load unpacked" and paste this folder:',
    `     ${style('cyan', extensionPath)}`,
    '2. Restart your agent and reload your app. `peek status` tests the whole path.',
    '3. When something breaks, ask your agent: "What just broke in my browser?"',
    'To follow bugs into your server too, start it under peek: `peek run -- npm run dev`.',
  ].join('\n');
}
