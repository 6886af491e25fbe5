import { PeekError } from '@peek/protocol/errors';
import { sealHome } from '@peek/store/paths';
import type { Guard } from './network/guard';

export const REFUSED = 'refused by the network rule of peek serve';

let guard: Guard | undefined;

/** From now on this process works for strangers: its browsers go through the guard, and it offers no local file. */
export function confine(through: Guard): void {
  guard = through;
  sealHome();
}

/** The guard, in a confined process. */
export function confinement(): Guard | undefined {
  return guard;
}

/** Why a request failed. The browser reports all that the guard turns down or cannot reach alike. */
export function causeOfFailure(url: string, reported: string | undefined): string | undefined {
  return (reported?.includes('ERR_SOCKS_') && guard?.failureOf(url)) || reported;
}

/** For each place where a path from a client would reach the disk. */
export function refuseIfConfined(): void {
  if (guard)
    throw new PeekError(
      'forbidden_path',
      'A shared peek server opens no local file.',
      'Give an http or https URL, or run `peek mcp` on the machine that has the file.',
    );
}
