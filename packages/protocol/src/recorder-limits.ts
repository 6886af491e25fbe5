/** What one entry may hold. Page code needs these without the schemas. */

export const MAX_PATH_POINTS = 50;
export const MAX_KEYS = 200;
export const MAX_FILES = 100;
/** Of one page load's web storage, and again of its databases. */
export const MAX_STATE_CHARS = 1_000_000;
export const MAX_STATE_ITEMS = 5_000;
export const MAX_RENDERERS = 8;
export const MAX_TRAITS = 12;
