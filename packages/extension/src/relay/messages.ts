import { z } from 'zod';

/** What a relay and the worker say to each other. The relay imports only the types. */

/** A numbered JSON list of entries, or a `Typed`, as the page gave it. The relay keeps it until it is acknowledged. */
const packetSchema = z.object({
  seq: z.number(),
  entries: z.string(),
  /** The name of the app, if the page is one that holds secrets. */
  secretApp: z.string().max(40).optional(),
  /** Set if the page made it with typing unmasked, after waking at this time and before hearing its site's settings. */
  unmaskedSince: z.number().optional(),
});

const resourceSchema = z.object({
  url: z.string(),
  ts: z.number(),
  /** What the page loaded it as. A `static` one is a stylesheet, an image or a font. */
  use: z.enum(['stylesheet', 'image', 'static', 'script', 'document']),
  /** False where the page is not told whether the load succeeded. */
  loaded: z.boolean(),
  size: z.number().optional(),
});

export const relayToWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('packet'), packet: packetSchema }),
  z.object({ type: z.literal('resources'), resources: z.array(resourceSchema) }),
  z.object({ type: z.literal('flushed') }),
]);

/** What a closing page leaves in session storage, under its relay's name, in case no worker was listening. */
export const parkedSchema = z.array(packetSchema);

export type WorkerToRelay =
  | { type: 'ack'; seq: number }
  /** The browser loaded it for this document. The relay reports it back, unless it is private. */
  | { type: 'image'; image: Resource }
  | { type: 'mask-typing'; on: boolean }
  | { type: 'reattach'; from: number }
  /** `sync` is answered as `flush` is, but leaves the page alone: what it has sent by then has arrived. */
  | { type: 'flush' | 'sync' | 'restart' | 'expire' | 'stop' };
export type RelayToWorker = z.infer<typeof relayToWorker>;
export type Packet = z.infer<typeof packetSchema>;
export type Resource = z.infer<typeof resourceSchema>;
