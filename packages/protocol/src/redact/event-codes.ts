/** rrweb's numbers for the types of events, and for the sources of incremental ones. */
export const EVENT = {
  fullSnapshot: 2,
  incremental: 3,
  meta: 4,
  mutation: 0,
  input: 5,
  styleSheetRule: 8,
} as const;
