import type { Point } from '@peek/protocol/action-steps';
import type { TabDebugger } from './tab-debugger';

const BUTTON_BITS = { none: 0, left: 1, right: 2, middle: 4 };

type Button = keyof typeof BUTTON_BITS;

/** The debugger's pointer, in the top frame's viewport. */
export class Mouse {
  private at: Point = { x: 0, y: 0 };
  private held: Button = 'none';
  private dropping = false;

  constructor(private readonly tab: TabDebugger) {}

  async move(to: Point): Promise<void> {
    this.at = to;
    if (!this.tab.dragData) return this.send('mouseMoved', this.held);
    // Once the browser has begun a drag of its own, a page hears only drag events.
    if (!this.dropping) await this.sendDrag('dragEnter');
    this.dropping = true;
    await this.sendDrag('dragOver');
  }

  async down(button: Button, clickCount: number): Promise<void> {
    this.held = button;
    await this.send('mousePressed', button, clickCount);
  }

  async up(button: Button, clickCount: number): Promise<void> {
    this.held = 'none';
    await (this.dropping ? this.sendDrag('drop') : this.send('mouseReleased', button, clickCount));
    this.dropping = false;
    this.tab.dragData = undefined;
  }

  private async send(type: string, button: Button, clickCount = 0): Promise<void> {
    const buttons = BUTTON_BITS[this.held];
    await this.tab.send('Input.dispatchMouseEvent', {
      type,
      ...this.at,
      button,
      buttons,
      clickCount,
      force: buttons ? 0.5 : 0,
    });
  }

  private async sendDrag(type: string): Promise<void> {
    await this.tab.send('Input.dispatchDragEvent', { type, ...this.at, data: this.tab.dragData });
  }
}
