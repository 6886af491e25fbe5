import type { EntryOf } from '@peek/protocol/entries';
import type { eventWithTime, inputData, mouseInteractionData } from '@rrweb/types';
import { roleOf } from '../dom/accessible';
import { targetOf } from '../dom/describe-node';
import type { DomNode } from '../dom/dom-node';
import { inputType, isToggle } from '../dom/fields';
import type { LoadDom } from '../dom/load-dom';
import { EVENT, SOURCE } from '../dom/rrweb-codes';

type Action = EntryOf<'action'>;

const MOUSE = { click: 2, contextMenu: 3, dblclick: 4 };
const DOUBLE_CLICK_MS = 1_000;
const SCROLL_PAUSE_MS = 1_000;
const CONTROL_ROLES = ['button', 'link', 'tab', 'menuitem', 'option', 'checkbox', 'radio', 'switch'];

/** The person's actions, from the raw pointer, input and scroll events. rrweb records no keys. */
export class ActionsFromEvents {
  /** Kept back while a later event can still extend or replace them. */
  private open: Action[] = [];

  /** Call it before the event is applied. Returns the actions that the event closed. */
  see(event: eventWithTime, dom: LoadDom, load: string): Action[] {
    if (event.type !== EVENT.incremental) return [];
    const { data } = event;
    const node = 'id' in data && typeof data.id === 'number' ? dom.node(data.id) : undefined;
    if (!node) return [];
    const last = this.open.at(-1);
    const base = { kind: 'action', ts: event.timestamp, load } as const;
    if (data.source === SOURCE.scroll) {
      const target = node.kind === 'element' ? targetOf(node) : undefined;
      const continues =
        last?.type === 'scroll' && last.target?.node === target?.node && base.ts - last.ts < SCROLL_PAUSE_MS;
      if (continues) this.open.pop();
      return this.begin({
        ...base,
        type: 'scroll',
        target,
        value: `${Math.round(data.x)},${Math.round(data.y)}`,
      });
    }
    if (node.kind !== 'element') return [];
    if (data.source === SOURCE.input) return this.input(base, node, data);
    return data.source === SOURCE.mouseInteraction ? this.pointer(base, node, data) : [];
  }

  close(): Action[] {
    return this.open.splice(0);
  }

  private begin(action: Action): Action[] {
    const closed = this.close();
    this.open.push(action);
    return closed;
  }

  private pointer(
    base: Pick<Action, 'kind' | 'ts' | 'load'>,
    node: DomNode,
    { type }: mouseInteractionData,
  ): Action[] {
    if (!Object.values(MOUSE).includes(type)) return [];
    const target = targetOf(node.closest((above) => CONTROL_ROLES.includes(roleOf(above) ?? '')) ?? node);
    const isPart = (action: Action): boolean =>
      action.type === 'click' && action.target?.node === target.node && base.ts - action.ts < DOUBLE_CLICK_MS;
    if (type === MOUSE.contextMenu) return this.begin({ ...base, type: 'click', target, button: 'right' });
    if (type === MOUSE.dblclick) {
      if (this.open.every(isPart)) this.open.splice(-2);
      return this.begin({ ...base, type: 'dblclick', target });
    }
    // Clicks on one element stay open together, since the last two may turn out to be a double click.
    const closed = this.open.every(isPart) ? [] : this.close();
    this.open.push({ ...base, type: 'click', target });
    return closed;
  }

  private input(
    base: Pick<Action, 'kind' | 'ts' | 'load'>,
    node: DomNode,
    { text, isChecked, userTriggered }: inputData,
  ): Action[] {
    if (userTriggered === false || inputType(node) === 'hidden') return [];
    const target = targetOf(node);
    const last = this.open.at(-1);
    const isSame = last?.target?.node === node.id;
    if (isToggle(node)) {
      // rrweb also reports the radio buttons that lose their mark, and boxes that a script sets as they were.
      if (
        isChecked === (node.attribute('checked') !== undefined) ||
        (!isChecked && inputType(node) === 'radio')
      )
        return [];
      if (isSame && last.type === 'click') this.open.pop();
      return this.begin({ ...base, type: isChecked ? 'check' : 'uncheck', target });
    }
    const value = String(text);
    if (node.tag === 'select') return this.begin({ ...base, type: 'select', target, value });
    // A field that empties all at once was most likely cleared by its app, after what was typed had been used.
    if (value === '' && !userTriggered) return this.close();
    if (isSame && last.type === 'fill') this.open.pop();
    return this.begin({ ...base, type: 'fill', target, value, masked: isMask(value) || undefined });
  }
}

function isMask(value: string): boolean {
  return /^[*•]+$/.test(value);
}
