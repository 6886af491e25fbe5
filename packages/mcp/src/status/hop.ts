import { messageOf, PeekError } from '@peek/protocol/errors';

export interface Finding {
  /** `down` stops recording or reading; `warning` does not. */
  state: 'ok' | 'warning' | 'down';
  detail: string;
  remedy?: string;
}

/** One link of the path from a page to an agent. */
export interface Hop extends Finding {
  hop: string;
}

/** A test that throws has found its hop down, and the others still run. */
export async function testHop(hop: string, test: () => Finding | Promise<Finding>): Promise<Hop> {
  try {
    return { hop, ...(await test()) };
  } catch (error) {
    const remedy = error instanceof PeekError ? error.next : 'Run `peek init`.';
    return { hop, state: 'down', detail: messageOf(error), remedy };
  }
}

export function summarise(hops: Hop[]): string {
  const down = hops.filter(({ state }) => state === 'down');
  if (down[0]) return `Down: ${down.map(({ hop }) => hop).join(', ')}. ${down[0].remedy}`;
  const warned = hops.filter(({ state }) => state === 'warning').map(({ hop }) => hop);
  return warned.length > 0
    ? `peek is recording, with warnings about: ${warned.join(', ')}.`
    : 'Every hop works.';
}
