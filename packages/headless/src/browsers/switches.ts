import { confinement } from '../confinement';
import { LEAN_SWITCHES } from '../lean-switches';

/** WebRTC sends UDP past any proxy. Chromium and its headless shell each read one of these. */
const NO_DIRECT_UDP = ['--webrtc-ip-handling-policy', '--force-webrtc-ip-handling-policy'].map(
  (name) => `${name}=disable_non_proxied_udp`,
);

export function headlessSwitches(): string[] {
  return [...LEAN_SWITCHES, ...(confinement() ? NO_DIRECT_UDP : [])];
}

/** Off by default, as in Playwright: the sandbox does not start as root, or under Docker's usual profile. */
export function wantsSandbox(): boolean {
  return /^(1|true|yes|on)$/i.test(process.env.PEEK_CHROMIUM_SANDBOX?.trim() ?? '');
}
