import type { CallResult } from '@peek/protocol/extension-calls';
import { type Problem, problemOf } from '@peek/protocol/host-messages';
import type { Db } from '@peek/store/db';
import { type HostInfo, runningHosts } from '@peek/store/hosts';
import { askExtension } from './ask-extension';
import { askHost } from './ask-host';

const TIMEOUT_MS = 10_000;

export interface HostStatus extends HostInfo {
  /** Absent when the host does not answer. */
  version?: string;
  /** Absent when the extension does not answer. */
  extension?: CallResult<'status'> & { roundTripMs: number };
  problem?: Problem;
}

/** Tests the socket and the native port of each running host. */
export function hostStatuses(db: Db): Promise<HostStatus[]> {
  return Promise.all(runningHosts(db).map(statusOf));
}

async function statusOf(host: HostInfo): Promise<HostStatus> {
  const status: HostStatus = { ...host };
  const options = { timeoutMs: TIMEOUT_MS };
  try {
    status.version = String(await askHost(host.socket, { type: 'host-version', params: {} }, options));
    const start = performance.now();
    const extension = await askExtension(host.socket, 'status', {}, options);
    status.extension = { ...extension, roundTripMs: Math.round(performance.now() - start) };
  } catch (error) {
    status.problem = problemOf(error);
  }
  return status;
}
