/** Stops what a page can send past Playwright's routes: requests that outlive it, and any that it makes as it unloads. */

navigator.sendBeacon = () => true;
const send = fetch;
window.fetch = (input, init) => send(input, { ...init, keepalive: false });

const seal = Object.assign(document.createElement('meta'), {
  httpEquiv: 'Content-Security-Policy',
  content: "connect-src 'none'; form-action 'none'",
});
addEventListener('pagehide', () => document.head?.append(seal), true);

export {};
