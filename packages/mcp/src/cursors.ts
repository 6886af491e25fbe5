import { randomBytes } from 'node:crypto';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import type { Offsets } from './budget';
import type { Reply } from './tool';

const KEPT_REPLIES = 30;

const cursorSchema = z.tuple([
  z.string(),
  z.record(z.string(), z.number().int().nonnegative()),
  z.number().nullish(),
]);

/** A place in a reply. It has no `offsets` at the start of one, and has `from` in a search that went on. */
export interface Cursor {
  id: string;
  offsets?: Offsets;
  from?: number;
}

export interface KeptReply {
  tool: string;
  args: Record<string, unknown>;
  /** Missing for the part of a search that has not run yet. */
  reply?: Reply;
  /** Whether a recording that the reply may quote has been deleted or closed since. */
  isWithdrawn?(): boolean;
}

/** Cut replies, kept so that their later pages hold still and nothing is run twice. */
export class Cursors {
  private readonly kept = new Map<string, KeptReply>();

  newId(): string {
    return randomBytes(12).toString('base64url');
  }

  keep(id: string, reply: KeptReply): void {
    this.kept.delete(id);
    this.kept.set(id, reply);
    for (const old of [...this.kept.keys()].slice(0, -KEPT_REPLIES)) this.kept.delete(old);
  }

  encode({ id, offsets = {}, from }: Cursor): string {
    return Buffer.from(JSON.stringify([id, offsets, from])).toString('base64url');
  }

  /** `kept` is missing when another process made the cursor, or many replies have been cut since. */
  decode(tool: string, cursor: string): Cursor & { kept?: KeptReply } {
    try {
      const [id, offsets, from] = cursorSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
      const kept = this.kept.get(id);
      if (!kept || kept.tool === tool)
        return {
          id,
          offsets: Object.keys(offsets).length > 0 ? offsets : undefined,
          from: from ?? undefined,
          kept,
        };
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
