import { randomBytes } from 'node:crypto';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import type { Offsets } from './budget';

const KEPT_REPLIES = 30;

const cursorSchema = z.tuple([z.string(), z.record(z.string(), z.number().int().nonnegative())]);

/** Cut replies, kept so that their later pages hold still and nothing is run twice. */
export class Cursors {
  private readonly kept = new Map<string, { tool: string; body: Record<string, unknown> }>();

  newId(): string {
    return randomBytes(12).toString('base64url');
  }

  keep(id: string, tool: string, body: Record<string, unknown>): void {
    this.kept.delete(id);
    this.kept.set(id, { tool, body });
    for (const old of [...this.kept.keys()].slice(0, -KEPT_REPLIES)) this.kept.delete(old);
  }

  encode(id: string, offsets: Offsets): string {
    return Buffer.from(JSON.stringify([id, offsets])).toString('base64url');
  }

  /** `body` is missing when another process made the cursor, or many replies have been cut since. */
  decode(tool: string, cursor: string): { id: string; offsets: Offsets; body?: Record<string, unknown> } {
    try {
      const [id, offsets] = cursorSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
      const kept = this.kept.get(id);
      if (!kept || kept.tool === tool) return { id, offsets, body: kept?.body };
    } catch {
      // Reported below, like a cursor of another tool.
    }
    throw new PeekError(
      'invalid_cursor',
      `That is not a cursor of ${tool}.`,
      "Pass a reply's nextCursor unchanged, or leave cursor out to start again.",
    );
  }
}
