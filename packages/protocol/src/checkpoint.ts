/**
 * Other recorders take one snapshot per page load, so reading a late moment would mean decoding all
 * that came before. An import adds snapshots of its own. They are marked, and not counted or exported
 * as the recording's events.
 */

export function asCheckpoint<Event extends object>(event: Event): Event {
  return { ...event, checkpoint: true };
}

export function isCheckpoint(event: object): boolean {
  return 'checkpoint' in event;
}
