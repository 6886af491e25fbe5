/** What a link points at. It is kept in the URL's fragment, so it works in an exported file too. */
export interface Place {
  session?: string;
  /** Milliseconds into the session. */
  at?: number;
  /** The id of the problem or request that is open. */
  row?: string;
}

export function readPlace(): Place {
  const fields = new URLSearchParams(location.hash.slice(1));
  const seconds = Number.parseFloat(fields.get('t') ?? '');
  return {
    session: fields.get('session') ?? undefined,
    at: Number.isFinite(seconds) ? Math.round(seconds * 1_000) : undefined,
    row: fields.get('row') ?? undefined,
  };
}

export function hashOf({ session, at, row }: Place): string {
  const fields = new URLSearchParams();
  if (session) fields.set('session', session);
  if (at !== undefined) fields.set('t', String(Math.round(at) / 1_000));
  if (row) fields.set('row', row);
  return `#${fields}`;
}
