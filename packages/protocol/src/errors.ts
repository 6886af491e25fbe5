/** A failure that its reader can act on: a stable `code`, what happened, and what to do `next`. */
export class PeekError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly next: string,
    /** Further reply fields, such as the candidates of an ambiguous selector. Page text goes here, never into `next`. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
    this.name = 'PeekError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
