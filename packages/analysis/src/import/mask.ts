import type { Entry } from '@peek/protocol/entries';
import { redactBody } from '@peek/protocol/redact/body';
import { createEventRedactor } from '@peek/protocol/redact/events';
import { redactFieldValue } from '@peek/protocol/redact/fields';
import { redactHeaders } from '@peek/protocol/redact/headers';
import { MASK } from '@peek/protocol/redact/mask';
import { isSecret, nameBelow } from '@peek/protocol/redact/names';
import { redactState } from '@peek/protocol/redact/storage';
import { redactUrl } from '@peek/protocol/redact/url';
import { parseEvents } from '@peek/store/read-chunks';
import type { eventWithTime } from '@rrweb/types';
import { EVENT, SOURCE } from '../dom/rrweb-codes';
import { maskCodeAsset } from '../source/mask-code-asset';
import { misshapen, unreadable } from './limits';

/** A file may come from anywhere, so it is masked by the rules that the recorder applies. */

/** For the events of one page load, in order. */
export function createEventMask(): (event: eventWithTime) => eventWithTime {
  const redact = createEventRedactor();
  return (event) => {
    try {
      redact(event);
    } catch {
      throw misshapen(event);
    }
    const isPayload =
      event.type > EVENT.meta ||
      (event.type === EVENT.incremental && Number(event.data.source) === SOURCE.log);
    return isPayload ? ({ ...event, data: maskDeep(event.data) } as eventWithTime) : event;
  };
}

export function createEntryMask(): (entry: Entry) => Entry {
  const eventMasks = new Map<string, ReturnType<typeof createEventMask>>();
  return (entry) => {
    if (entry.kind === 'asset') return maskCodeAsset(entry);
    if (entry.kind === 'state') return { ...entry, state: redactState(entry.state) };
    if (entry.kind === 'action' && entry.type === 'fill' && entry.value)
      entry.value = redactFieldValue(entry.value, true);
    if (entry.kind !== 'dom') return { ...(maskDeep(entry) as Entry), ...keysOf(entry) };
    const mask = eventMasks.get(entry.load) ?? createEventMask();
    eventMasks.set(entry.load, mask);
    try {
      return {
        ...entry,
        events: parseEvents(entry.events)
          .map((event) => JSON.stringify(mask(event)))
          .join('\n'),
      };
    } catch {
      throw unreadable(
        `The bundle is damaged: its events at timestamp ${entry.ts} cannot be read.`,
        'Copy or export it again.',
      );
    }
  };
}

/** Random keys that tie entries together, which would pass for tokens. */
function keysOf(entry: Entry): object {
  return Object.fromEntries(
    Object.entries(entry).filter(([name]) => ['load', 'child', 'key', 'request'].includes(name)),
  );
}

function maskDeep(value: unknown, name = ''): unknown {
  if (typeof value === 'string') {
    if (isSecret(name, value)) return MASK;
    return /^(https?|wss?):\/\/\S+$/.test(value) ? redactUrl(value) : redactBody(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => maskDeep(item, name));
  const fields = Object.entries(value);
  if (/headers$/i.test(name))
    return redactHeaders(Object.fromEntries(fields.map(([key, text]) => [key, String(text)])));
  return Object.fromEntries(fields.map(([key, field]) => [key, maskDeep(field, nameBelow(name, key))]));
}
