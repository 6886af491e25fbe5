/** The Content-Security-Policy of a page that replays. Without it, a recorded `onerror=` runs. */
export const REPLAY_POLICY =
  "script-src 'none'; object-src 'none'; frame-src 'none'; media-src 'none'; connect-src 'none'; manifest-src 'none'; form-action 'none'";
