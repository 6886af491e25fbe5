/** What a server under `peek run` and the readers of its output share. */

/** The response header that names a request's own lines: `SERVER/PROCESS/NUMBER`, where SERVER is its script's name. */
export const REQUEST_HEADER = 'x-peek-request';
/** It is set where the server logged an error with a stack before it answered. */
export const ERROR_HEADER = 'x-peek-error';

/** What a Node server tells `peek run`, as lines of JSON. */
export type ServerNote =
  | { port: number }
  /** The start of a request's body that may hold a password. It is only read for what to mask. */
  | { body: string }
  | { request: string; ts: number; text: string; isError?: true; site?: string };
