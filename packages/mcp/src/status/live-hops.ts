import { extensionCopyState } from '@peek/host/extension-copy';
import type { HostStatus } from '@peek/host/status';
import { plural } from '@peek/protocol/text';
import { VERSION } from '@peek/protocol/version';
import type { Finding } from './hop';

const RELOAD = "press the reload button on peek's card at chrome://extensions.";

export function testHosts(hosts: HostStatus[], extensionPath: string): Finding {
  if (hosts.length === 0) {
    return {
      state: 'down',
      detail: 'No browser has started the host. Earlier recordings can still be read.',
      remedy: `Open your browser. If peek is not at chrome://extensions, turn on Developer mode there and load ${extensionPath} unpacked. Or run \`peek open\`.`,
    };
  }
  const silent = hosts.find(({ version }) => !version);
  if (silent) {
    return {
      state: hosts.some(({ version }) => version) ? 'warning' : 'down',
      detail: `The host with process id ${silent.pid} does not answer on ${silent.socket}.`,
      remedy: `To restart it, ${RELOAD}`,
    };
  }
  if (hosts.some(({ version }) => version !== VERSION))
    return {
      state: 'warning',
      detail: 'Another version of the host is running.',
      remedy: `Run \`peek init\`, then ${RELOAD}`,
    };
  return { state: 'ok', detail: `${plural(hosts.length, 'host')} answered.` };
}

export function testExtensions(hosts: HostStatus[]): Finding {
  const extensions = hosts.flatMap(({ extension }) => extension ?? []);
  const problem = hosts.find((host) => host.version && host.problem)?.problem;
  if (problem)
    return {
      state: extensions.length > 0 ? 'warning' : 'down',
      detail: problem.message,
      remedy: problem.next,
    };
  if (extensions.length === 0)
    return {
      state: 'down',
      detail: 'It can be reached only through a host.',
      remedy: 'Bring the host up first.',
    };
  if (extensionCopyState() === 'stale' || extensions.some(({ version }) => version !== VERSION))
    return {
      state: 'warning',
      detail: 'It comes from another build of peek.',
      remedy: `Run \`peek init\`, then ${RELOAD}`,
    };
  const detail = extensions
    .map(
      ({ browser, roundTripMs, recordedTabs }) =>
        `${browser} answered in ${roundTripMs} ms and is recording ${plural(recordedTabs, 'tab')}.`,
    )
    .join(' ');
  return { state: 'ok', detail };
}
