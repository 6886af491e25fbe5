import type { eventWithTime, inputData, mutationData } from '@rrweb/types';

/** rrweb's numbers, the same since its first release. Its own enums would bring its code into the bundle. */

export const EVENT = { domContentLoaded: 0, load: 1, fullSnapshot: 2, incremental: 3, meta: 4 } as const;

export const SOURCE = {
  mutation: 0,
  mouseInteraction: 2,
  scroll: 3,
  resize: 4,
  input: 5,
  styleSheetRule: 8,
  font: 10,
  /** Where rrweb 0.9 wrote console lines, before it had plugins. */
  log: 11,
  styleDeclaration: 13,
  adoptedStyleSheet: 15,
  customElement: 16,
} as const;

export const NODE = { document: 0, doctype: 1, element: 2, text: 3, cdata: 4, comment: 5 } as const;

/** The data of an event that edits the tree or a field. */
export function editOf(event: eventWithTime): mutationData | inputData | undefined {
  if (event.type !== EVENT.incremental) return undefined;
  const { data } = event;
  return data.source === SOURCE.mutation || data.source === SOURCE.input ? data : undefined;
}
