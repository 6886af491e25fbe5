import { createEventRedactor } from '@peek/protocol/redact/events';
import { EventType, type eventWithTime } from '@rrweb/types';
import { record } from 'rrweb';
import { isSecretField } from '../../privacy';
import type { Context } from '../context';
import { rememberField } from '../follow-typing';
import { stringify } from '../natives';

/** Below this, replaying the changes is cheaper than storing another snapshot, however small the page. */
const MIN_CHANGE_CHARS = 512 * 1024;

/** Masks rrweb's events and puts them in the outbox. */
export class EventWriter {
  private readonly redact: (event: eventWithTime) => void;
  private meta = '';
  private snapshotChars = 0;
  private changeChars = 0;

  constructor(private readonly context: Context) {
    this.redact = createEventRedactor({
      masksTyping: () => context.maskTyping,
      isTyping: () => context.typing,
      conceal: context.secrets.conceal,
      hidInEditor: (text) => context.secrets.remember(this, text, { secret: false, done: false }),
      isSecretField(id) {
        const field = record.mirror.getNode(id);
        if (field === null || !isSecretField(field as Element)) return false;
        // It may have been filled before recording began.
        rememberField(context, field as Element);
        return true;
      },
    });
  }

  get changesOutweighSnapshot(): boolean {
    return this.changeChars > Math.max(MIN_CHANGE_CHARS, this.snapshotChars);
  }

  write(event: eventWithTime): void {
    this.redact(event);
    const line = stringify(event);
    if (event.type === EventType.Meta) this.meta = line;
    else if (event.type === EventType.FullSnapshot) {
      this.context.outbox.addEvents(event.timestamp, `${this.meta}\n${line}`);
      this.snapshotChars = line.length;
      this.changeChars = 0;
    } else {
      this.context.outbox.addEvents(event.timestamp, line);
      this.changeChars += line.length;
    }
  }

  /** Frames and adopted sheets follow a snapshot as changes. Counted as such, they would call for the next one at once. */
  completeSnapshot(): void {
    this.snapshotChars += this.changeChars;
    this.changeChars = 0;
  }
}
