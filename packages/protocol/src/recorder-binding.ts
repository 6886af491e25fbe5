/** The global through which a headless page hands its entries to Node. */
export const RECORDER_BINDING = '__peekEntries';
