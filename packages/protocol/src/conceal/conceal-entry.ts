import type { Body, Entry, EntryOf, Provenance, Target } from '../entries';
import { MASK } from '../redact/mask';
import { redactState } from '../redact/storage';
import { clip } from '../text';
import { concealEvents } from './conceal-events';
import type { Concealer } from './concealer';

/** What the schema admits. A mask can be longer than what it hides. */
const MAX_HEADER_CHARS = 8_192;
const MAX_TEXT_CHARS = 100_000;
const URL_HEADERS = ['location', 'referer', 'content-location', ':path'];

/** An entry without what was typed into masked fields, on this page or an earlier one. */
export function concealEntry(entry: Entry, concealer: Concealer): Entry {
  if (entry.kind === 'console') return concealLine(entry, concealer);
  // Stored state is large, so all of its masking is done here and none in the page.
  if (entry.kind === 'state') {
    const conceal = (text: string) => concealer.body(text);
    return { ...entry, state: concealer.masksAllTyping ? { cut: true } : redactState(entry.state, conceal) };
  }
  if (concealer.isIdle) return entry;
  const url = (address: string): string => concealer.url(address);
  const target = <T extends Target | undefined>(element: T): T =>
    element?.name ? { ...element, name: clip(concealer.text(element.name), 1_000) } : element;
  const body = <T extends Body | undefined>(sent: T): T =>
    sent?.text ? { ...sent, text: clip(concealer.body(sent.text), MAX_TEXT_CHARS) } : sent;

  switch (entry.kind) {
    case 'load':
    case 'route':
    case 'asset':
      return { ...entry, url: url(entry.url) };
    case 'start': {
      const sizes = Object.entries(entry.sizes).map(([path, size]) => [clip(url(path), 1_000), size]);
      return { ...entry, sizes: Object.fromEntries(sizes) };
    }
    case 'title':
      return { ...entry, title: clip(concealer.text(entry.title), 1_000) };
    case 'dom':
      return concealDom(entry, concealer);
    case 'action': {
      const isText = entry.value && !entry.masked && !['press', 'scroll', 'wheel'].includes(entry.type);
      const entered = entry.keys?.flatMap(([how, text]) => (how === 'press' ? [] : text)) ?? [];
      const texts = [...(isText ? [entry.value ?? ''] : []), ...entered, entered.join('')];
      const repeats = texts.some((text) => concealer.text(text) !== text);
      const masked = repeats && { value: MASK, masked: true, keys: undefined, selection: undefined };
      return { ...entry, target: target(entry.target), drop: target(entry.drop), ...masked };
    }
    case 'request':
      return {
        ...entry,
        url: url(entry.url),
        redirectUrl: entry.redirectUrl && url(entry.redirectUrl),
        requestHeaders: entry.requestHeaders && concealHeaders(entry.requestHeaders, concealer),
        responseHeaders: entry.responseHeaders && concealHeaders(entry.responseHeaders, concealer),
        requestBody: body(entry.requestBody),
        responseBody: body(entry.responseBody),
      };
    case 'message':
      return { ...entry, body: body(entry.body) };
    case 'marker':
      return {
        ...entry,
        ...concealProvenance(entry, concealer),
        note: concealer.secrets.conceal(entry.note),
        target: target(entry.target),
      };
    case 'frustration':
      return { ...entry, ...concealProvenance(entry, concealer), target: target(entry.target) };
    case 'interaction': {
      const { script } = entry;
      const invoker = script?.invoker && clip(concealer.text(script.invoker, 'nowhere'), 1_000);
      return {
        ...entry,
        ...concealProvenance(entry, concealer),
        target: target(entry.target),
        script: script && { ...script, url: url(script.url), invoker },
      };
    }
    case 'frame':
    case 'vitals':
    case 'gap':
      return entry;
  }
}

function concealProvenance({ rendered, handler }: Provenance, concealer: Concealer): Provenance {
  const stack = (text: string | undefined) => text && clip(concealer.stack(text), MAX_TEXT_CHARS);
  return {
    rendered: rendered?.map((each) => ({
      ...each,
      stack: stack(each.stack),
      traits: each.traits?.filter((trait) => concealer.text(trait) === trait),
    })),
    handler: handler && {
      ...handler,
      code: clip(concealer.code(handler.code), 1_000),
      stack: stack(handler.stack),
      inline: handler.inline && concealer.url(handler.inline),
    },
  };
}

function concealLine({ shortArgs = [], ...line }: EntryOf<'console'>, concealer: Concealer): Entry {
  if (concealer.isIdle) return line;
  const logsOne = shortArgs.some((arg) => concealer.secrets.conceal(arg) !== arg);
  return {
    ...line,
    message: clip(concealer.text(line.message, logsOne ? 'as-word' : 'as-value'), MAX_TEXT_CHARS),
    stack: line.stack && clip(concealer.stack(line.stack), MAX_TEXT_CHARS),
  };
}

function concealDom(entry: EntryOf<'dom'>, concealer: Concealer): Entry {
  try {
    return { ...entry, events: concealEvents(entry.events, concealer) };
  } catch {
    const { ts, load } = entry;
    return { kind: 'gap', ts, to: ts, load, missing: 'dom', reason: 'the page could not be masked' };
  }
}

/** The words of a standard header, such as `text/html`, are the protocol's, whoever else typed them. */
function concealHeaders(headers: Record<string, string>, concealer: Concealer): Record<string, string> {
  const conceal = (name: string, value: string): string => {
    if (URL_HEADERS.includes(name)) return concealer.url(value);
    const isStandard =
      /^(accept|access-control|cache|connection|content-(type|length|enc)|date|host|origin|sec-|user-agent)/;
    return isStandard.test(name) ? value : concealer.text(value);
  };
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, clip(conceal(name, value), MAX_HEADER_CHARS)]),
  );
}
