/** Stops what a page can send past Playwright's routes: beacons and fetches that outlive it. */

navigator.sendBeacon = () => true;
const send = fetch;
window.fetch = (input, init) => send(input, { ...init, keepalive: false });

export {};
