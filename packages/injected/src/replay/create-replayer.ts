import { EventType, type eventWithTime, IncrementalSource, NodeType } from '@rrweb/types';
import { Replayer } from 'rrweb';
import { disarmEvents } from './disarm-events';
import { renewFrames } from './renew-frames';

type Config = NonNullable<ConstructorParameters<typeof Replayer>[1]>;

/**
 * An rrweb replayer for one load's events, which it takes over. rrweb's own sandbox also stops the
 * timers that axe needs, so the page must forbid scripts itself, with `REPLAY_POLICY`.
 */
export function createReplayer(events: eventWithTime[], config: Config = {}): Replayer {
  disarmEvents(events);
  return new Replayer(renewFrames(events), {
    UNSAFE_replayCanvas: true,
    useVirtualDom: false,
    mouseTail: false,
    showWarning: false,
    ...config,
    plugins: [
      { onBuild: restoreAutocomplete, handler: togglePopovers },
      { handler: defineElements },
      ...(config.plugins ?? []),
    ],
  });
}

/** rrweb switches it off on every field, which a check would blame on the page. */
function restoreAutocomplete(node: unknown, { id, replayer }: { id: number; replayer: Replayer }): void {
  const field = node as Element;
  if (field.nodeName !== 'INPUT' && field.nodeName !== 'TEXTAREA') return;
  const recorded = replayer.getMirror().getMeta(field);
  if (recorded?.type !== NodeType.Element || recorded.id !== id) return;
  const { autocomplete } = recorded.attributes;
  if (typeof autocomplete === 'string') field.setAttribute('autocomplete', autocomplete);
  else field.removeAttribute('autocomplete');
}

/** The recorder notes an open popover as rrweb does an open dialog, but rrweb opens only dialogs. */
function togglePopovers(event: eventWithTime, _isSync: boolean, { replayer }: { replayer: Replayer }): void {
  const mirror = replayer.getMirror();
  let ids: number[] = [];
  if (event.type === EventType.FullSnapshot) ids = mirror.getIds();
  else if (event.type === EventType.IncrementalSnapshot && event.data.source === IncrementalSource.Mutation)
    ids = [...event.data.adds.map(({ node }) => node), ...event.data.attributes].map(({ id }) => id);
  for (const id of ids) {
    const element = mirror.getNode(id) as HTMLElement | null;
    if (element?.popover && element.isConnected && !element.matches(':modal'))
      element.togglePopover(element.getAttribute('rr_open_mode') === 'popover');
  }
}

/** rrweb records a definition that comes after its elements, but does not replay it, and `:defined` would not match. */
function defineElements(event: eventWithTime, _isSync: boolean, { replayer }: { replayer: Replayer }): void {
  if (event.type !== EventType.IncrementalSnapshot || event.data.source !== IncrementalSource.CustomElement)
    return;
  const view = replayer.iframe.contentDocument?.defaultView;
  const name = event.data.define?.name;
  if (view && name?.includes('-') && !view.customElements.get(name))
    view.customElements.define(name, class extends view.HTMLElement {});
}
