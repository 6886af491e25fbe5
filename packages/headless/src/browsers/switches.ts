import { confinement } from '../confinement';
import { LEAN_SWITCHES } from '../lean-switches';

/** WebRTC sends UDP past any proxy. Chromium and its headless shell each read one of these. */
const NO_DIRECT_UDP = ['--webrtc-ip-handling-policy', '--force-webrtc-ip-handling-policy'].map(
  (name) => `${name}=disable_non_proxied_udp`,
);

export function headlessSwitches(): string[] {
  return [...LEAN_SWITCHES, ...(confinement() ? NO_DIRECT_UDP : [])];
}
