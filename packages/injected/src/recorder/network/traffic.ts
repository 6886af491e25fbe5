import type { Body, EntryOf } from '@peek/protocol/entries';
import { redactBody } from '@peek/protocol/redact/body';
import { redactHeaders } from '@peek/protocol/redact/headers';
import { redactText } from '@peek/protocol/redact/text';
import { clip } from '@peek/protocol/text';
import type { Context } from '../context';
import { FloodLimit } from '../flood-limit';
import { now } from '../natives';
import { recordedUrl } from '../record-navigation';
import { concealFields } from '../typed-secrets';
import { cutBody, MAX_BODY_CHARS } from './bodies';

type Request = EntryOf<'request'>;
type Facts = Pick<
  Request,
  'status' | 'failure' | 'aborted' | 'requestHeaders' | 'responseHeaders' | 'requestBody' | 'responseBody'
>;

const MAX_MESSAGE_CHARS = 16_000;
const MAX_LABEL_CHARS = 200;

/** One request of the page. It takes raw facts, and masks them. */
export interface Exchange {
  update(facts: Facts): void;
  /** The same, and the request's duration is up to now. */
  finish(facts: Facts): void;
  message(direction: 'sent' | 'received', body: Body, event?: string): void;
}

/** Where the network hooks report to. */
export class Traffic {
  private readonly requests: FloodLimit;
  private readonly messages: FloodLimit;
  private count = 0;

  constructor(private readonly context: Context) {
    this.requests = new FloodLimit(context, {
      missing: 'network',
      what: 'requests',
      burst: 5_000,
      perSecond: 200,
    });
    this.messages = new FloodLimit(context, {
      missing: 'network',
      what: 'messages',
      burst: 2_000,
      perSecond: 100,
    });
  }

  /** Undefined when the request is not recorded. */
  begin(
    type: Request['type'],
    method: string,
    address: string,
    facts: Facts = {},
    ts = now(),
  ): Exchange | undefined {
    if (!/^(http|ws)s?:/.test(address)) return undefined;
    const { outbox } = this.context;
    // In the same order as for the browser's view, with which this one is paired by its URL.
    const url = this.context.secrets.concealer.url(recordedUrl(address.replace(/#.*/s, '')));
    this.context.tell('busy', url.replace(/\?.*/s, ''));
    if (!this.requests.admits()) return undefined;
    const key = `${outbox.load}-${++this.count}`;
    const identity = {
      kind: 'request',
      ts,
      seenBy: 'page',
      key,
      type,
      url,
      method: clip(method.toUpperCase(), MAX_LABEL_CHARS),
    } as const;
    const update = (known: Facts, durationMs?: number): void =>
      outbox.add({ ...identity, ...this.mask(known), durationMs });
    update(facts);
    return {
      update,
      finish: (known) => update(known, Math.max(0, now() - ts)),
      message: (direction, raw, event) => {
        if (direction === 'sent') this.context.tell('busy', key);
        if (!this.messages.admits()) return;
        const body = this.maskBody(raw, MAX_MESSAGE_CHARS, this.messages);
        outbox.add({
          kind: 'message',
          request: key,
          direction,
          body,
          event: event && clip(event, MAX_LABEL_CHARS),
        });
      },
    };
  }

  private mask({
    failure,
    requestHeaders,
    responseHeaders,
    requestBody,
    responseBody,
    ...rest
  }: Facts): Facts {
    return {
      ...rest,
      failure: failure && clip(redactText(failure), MAX_LABEL_CHARS),
      requestHeaders: requestHeaders && redactHeaders(requestHeaders),
      responseHeaders: responseHeaders && redactHeaders(responseHeaders),
      requestBody: requestBody && this.maskBody(requestBody, MAX_BODY_CHARS, this.requests, concealFields),
      responseBody: responseBody && this.maskBody(responseBody, MAX_BODY_CHARS, this.requests),
    };
  }

  private maskBody(body: Body, max: number, limit: FloodLimit, more = (text: string) => text): Body {
    const cut = cutBody(body, max);
    if (!cut.text) return cut;
    limit.charge(cut.text);
    // Masks can be longer than what they hide.
    return cutBody(
      { ...cut, text: more(redactBody(this.context.secrets.concealer.body(cut.text))) },
      max * 1.5,
    );
  }
}
