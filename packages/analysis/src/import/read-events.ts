import { inflateSync } from 'node:zlib';
import { MAX_TS } from '@peek/protocol/entries';
import { messageOf, PeekError } from '@peek/protocol/errors';
import type { eventWithTime } from '@rrweb/types';
import { MAX_FILE_BYTES, MAX_VALUE_CHARS, tooLarge, unreadable } from './limits';
import { type JsonItem, JsonSplitter } from './split-json';
import { ValueCounter } from './value-counter';

/** Uploads arrive out of order, and files keep that order. Events are put right within this many characters of JSON. */
const REORDER_CHARS = 16 * 1024 ** 2;
/** Denser JSON counts as this long, since it is values that take memory once parsed. */
const MIN_CHARS_PER_VALUE = 8;

interface Sized {
  event: eventWithTime;
  size: number;
}

/** The rrweb events of a file in any of its usual shapes, in batches, in the order of their times. */
export async function* readEvents(pieces: AsyncIterable<string>): AsyncGenerator<eventWithTime[]> {
  const splitter = new JsonSplitter();
  const parse = eventParser();
  let waiting: Sized[] = [];
  let waitingChars = 0;
  let totalChars = 0;
  let releasedUpTo = 0;

  const release = (keepChars: number): eventWithTime[] => {
    waiting.sort((a, b) => a.event.timestamp - b.event.timestamp);
    if ((waiting[0]?.event.timestamp ?? Infinity) < releasedUpTo) {
      throw unreadable(
        'The events are too far out of order to be read as a stream.',
        'Sort them by timestamp, and import the file again.',
      );
    }
    const released: eventWithTime[] = [];
    for (const { event, size } of waiting) {
      if (waitingChars <= keepChars) break;
      waitingChars -= size;
      released.push(event);
      releasedUpTo = event.timestamp;
    }
    waiting = waiting.slice(released.length);
    return released;
  };

  for await (const piece of pieces) {
    for (const item of splitter.push(piece)) {
      const sized = parse(item);
      if (sized) waiting.push(sized);
      waitingChars += sized?.size ?? 0;
      // Packed events unpack on their own, whatever the size of the file.
      totalChars += sized?.size ?? 0;
      if (totalChars > MAX_FILE_BYTES) throw tooLarge('The events unpack to over 1 GiB');
      if (waitingChars > REORDER_CHARS * 1.5) yield release(REORDER_CHARS);
    }
  }
  splitter.end();
  yield release(0);
}

/** Returns nothing for the items of a wrapping object's other lists, such as its tags. */
function eventParser(): (item: JsonItem) => Sized | undefined {
  const counter = new ValueCounter();
  let eventsKey: string | undefined;
  let count = 0;
  return ({ text, under }) => {
    const amongEvents = under === undefined || under === eventsKey;
    let sized: Sized | undefined;
    try {
      sized = parseEvent(text, counter);
    } catch (error) {
      if (error instanceof PeekError) throw error;
      if (amongEvents || text.startsWith('{'))
        throw unreadable(`Item ${count + 1} of the file cannot be read: ${messageOf(error)}.`);
    }
    if (!sized) {
      if (amongEvents)
        throw unreadable(
          `Item ${count + 1} of the file is not an rrweb event, which has a numeric type and timestamp.`,
        );
      return undefined;
    }
    if (!amongEvents && eventsKey !== undefined) {
      throw unreadable(
        `The file has events under both "${eventsKey}" and "${under}".`,
        'Save each list as a file of its own.',
      );
    }
    eventsKey = under;
    count++;
    return sized;
  };
}

function parseEvent(text: string, counter: ValueCounter): Sized | undefined {
  let json = text;
  let values = counter.count(json);
  let value: unknown = JSON.parse(json);
  if (typeof value === 'string') {
    // rrweb's packer deflates an event's JSON and keeps each byte as one character.
    json = value.startsWith('{')
      ? value
      : inflateSync(Buffer.from(value, 'latin1'), { maxOutputLength: MAX_VALUE_CHARS }).toString();
    values = counter.count(json);
    // Splitting it applies the limit on depth.
    Array.from(new JsonSplitter().push(json));
    const { v: _packerVersion, ...unpacked } = JSON.parse(json);
    value = unpacked;
  }
  const event = value as eventWithTime;
  if (
    !Number.isInteger(event.type) ||
    typeof event.timestamp !== 'number' ||
    !(event.timestamp >= 0 && event.timestamp <= MAX_TS)
  )
    return undefined;
  // Some tools write seconds, for all events or for their own kinds. As milliseconds these would fall in 1970.
  const inSeconds = event.timestamp >= 1e9 && event.timestamp < 1e10;
  event.timestamp = Math.round(event.timestamp * (inSeconds ? 1000 : 1));
  return { event, size: Math.max(json.length, values * MIN_CHARS_PER_VALUE) };
}
