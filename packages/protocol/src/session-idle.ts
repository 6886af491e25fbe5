/** A tab's session ends after this long with nothing recorded. */
export const SESSION_IDLE_MS = 30 * 60_000;
