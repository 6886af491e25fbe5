import type { Target } from '@peek/protocol/entries';

/** What the panel and a tab's pickers say to each other, over a port of this name. Picking lasts as long as the port. */
export const PICKER_PORT = 'picker';

export const PICKER_KEYS = ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'Enter', 'Escape'];

/** A key that was pressed in the panel, which cannot move the focus to the page. */
export interface PanelToPicker {
  key: string;
}

export interface Picked {
  ts: number;
  load?: string;
  target: Target;
  /** JSON, as the page gave it. */
  provenance?: string;
}

export type PickerToPanel =
  { type: 'pointing'; target: Target } | { type: 'picked'; picked: Picked } | { type: 'ready' | 'cancelled' };
