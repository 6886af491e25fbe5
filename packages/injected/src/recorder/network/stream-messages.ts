import { MAX_BODY_CHARS, textBody } from './bodies';
import type { Exchange } from './traffic';

/** Returns a function that takes a stream's bytes and reports its messages: server-sent events, or else lines. */
export function splitMessages(exchange: Exchange, isEventStream: boolean): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder();
  let unfinished = '';
  let data: string | undefined;
  let event: string | undefined;

  function takeEventLine(line: string): void {
    const [, field, value = ''] = /^(data|event)(?:: ?(.*))?$/s.exec(line) ?? [];
    if (field === 'event') event = value;
    if (field === 'data') data = data === undefined ? value : `${data}\n${value}`.slice(0, MAX_BODY_CHARS);
    if (line) return;
    if (data !== undefined) exchange.message('received', textBody(data), event);
    data = undefined;
    event = undefined;
  }

  return (bytes) => {
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split(/\r?\n/);
    unfinished = (lines.pop() ?? '').slice(0, MAX_BODY_CHARS);
    for (const line of lines) {
      if (isEventStream) takeEventLine(line);
      else if (line) exchange.message('received', textBody(line));
    }
  };
}
