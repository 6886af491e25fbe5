import { within } from '@peek/headless/within';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';
import type { BrowserContext, Dialog, Request, Response } from 'playwright-core';
import type { Network } from '../plan/plan';
import { asksAboutDeleting, isDeletion, isWrite, type SentRequest } from './is-deletion';
import { createdIds, type NamedWrite, nameWrite, otherNames } from './record-names';

const MAX_SERVED_CHARS = 20_000_000;
const READ_LIMIT_MS = 2_000;
const CALLS = ['document', 'fetch', 'xhr'];
/** An id that a page makes up, such as a UUID or a time. */
const MADE_UP = /^(?=.*\d)[\w-]{10,}$|^[\w-]{20,}$/;

/** A request that could change data, and that reached a server. */
export interface Write {
  method: string;
  url: string;
  /** Absent where no reply came. */
  status?: number;
}

export interface GuardTerms {
  network: Network;
  allowDestructive?: boolean;
  recordedWrites: NamedWrite[];
}

/** Keeps a run from deleting anything, and from changing another record than the person did. It lists the writes that it let through. */
export class Guard {
  /** What it first held back. */
  stopped: string | undefined;
  private isLifted = () => false;
  private readonly sent: Request[] = [];
  private readonly created = new Set<string>();
  /** What the servers have said, in which the names of existing records are looked for. */
  private served = '';
  private reading: Promise<unknown> = Promise.resolve();
  /** On the recorded network a deletion may be confirmed, but the link that it guards must not be followed. */
  private confirmed = false;

  constructor(private readonly terms: GuardTerms) {}

  /** Must come before whatever else answers the context's requests and dialogs. */
  async install(context: BrowserContext): Promise<void> {
    context.on('response', (response) => {
      this.reading = Promise.all([this.reading, within(READ_LIMIT_MS, this.learn(response))]);
    });
    if (this.terms.allowDestructive) {
      context.on('request', (request) => this.terms.network === 'live' && this.note(request));
      return;
    }
    context.on('page', (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => this.remember(String(payload))),
      ),
    );
    context.on('dialog', (dialog) => this.hear(dialog));
    // What a page sends as it unloads passes by every route.
    await context.addInitScript(() => {
      const send = fetch;
      globalThis.fetch = (input, init) =>
        send(
          input,
          init?.keepalive && /delete/i.test(init.method ?? '') ? { ...init, keepalive: false } : init,
        );
    });
    await context.route(/./, async (route, request) => {
      const harm = this.isLifted() ? undefined : await this.harmOf(request);
      if (harm) this.stopped ??= harm;
      else this.note(request);
      await (harm ? route.abort('blockedbyclient') : route.fallback()).catch(() => {});
    });
  }

  nextStep(): void {
    this.confirmed = false;
  }

  /** An agent that goes on to act in the run's session does so under that session's own rules. */
  liftWhen(isLifted: () => boolean): void {
    this.isLifted = isLifted;
  }

  get writes(): Write[] {
    return this.sent
      .filter(
        (request) =>
          !/ERR_(CONNECTION_REFUSED|NAME_NOT|INTERNET|BLOCKED|ADDRESS)/.test(
            request.failure()?.errorText ?? '',
          ),
      )
      .map((request) => ({
        method: request.method(),
        url: clip(redactUrl(request.url()), 200),
        status: request.existingResponse()?.status(),
      }));
  }

  private note(request: Request): void {
    if (isWrite(sentOf(request))) this.sent.push(request);
  }

  private hear(dialog: Dialog): void {
    if (
      this.isLifted() ||
      !['confirm', 'prompt'].includes(dialog.type()) ||
      !asksAboutDeleting(dialog.message())
    )
      return;
    this.confirmed = true;
    if (this.terms.network === 'recorded') return;
    this.stopped ??= 'a dialog asked about deleting';
    dialog.dismiss().catch(() => {});
  }

  private async harmOf(request: Request): Promise<string | undefined> {
    const sent = sentOf(request);
    const type = request.resourceType();
    const phrase = `${sent.method} ${clip(new URL(redactUrl(sent.url)).pathname, 100)}`;
    const overridden = /delete/i.test(request.headers()['x-http-method-override'] ?? '');
    const mayDelete = isWrite(sent) || CALLS.includes(type);
    if (mayDelete && (overridden || isDeletion(sent) || (this.confirmed && type === 'document')))
      return `${phrase} would delete something`;
    if (!isWrite(sent)) return undefined;
    if (this.stopped) return this.stopped;

    await this.reading;
    const write = nameWrite(sent);
    const isData = (word: string) =>
      [`:"${word}"`, `: "${word}"`, `="${word}"`, `>${word}<`, `'${word}'`].some((form) =>
        this.served.includes(form),
      );
    const alike = this.terms.recordedWrites.flatMap((recorded) => {
      const names = otherNames(write, recorded, (word) => isData(decodeWord(word)));
      return names ? [{ names, followsCreation: recorded.followsCreation }] : [];
    });
    // Small ids repeat from table to table, so one that the run was given counts only where the person's was too.
    const own = alike.find(({ names, followsCreation }) =>
      names.every((name) =>
        MADE_UP.test(name)
          ? this.created.has(name) || !this.served.includes(name)
          : followsCreation && this.created.has(name),
      ),
    );
    for (const name of own?.names ?? []) this.created.add(name);
    return alike.length > 0 && !own
      ? `${phrase} names another record than the recorded request did`
      : undefined;
  }

  private async learn(response: Response): Promise<void> {
    const request = response.request();
    if (this.terms.allowDestructive || !CALLS.includes(request.resourceType())) return;
    const body = await response.text().catch(() => '');
    if (request.method() === 'POST' && isWrite(sentOf(request)) && response.status() < 400) {
      const located =
        response
          .headers()
          .location?.replace(/[?#].*/, '')
          .split('/')
          .slice(-2) ?? [];
      for (const id of [...createdIds(body), ...located]) this.created.add(id);
    }
    this.remember(body);
  }

  private remember(text: string): void {
    if (this.served.length < MAX_SERVED_CHARS) this.served += text;
  }
}

function sentOf(request: Request): SentRequest {
  return { method: request.method(), url: request.url(), body: request.postData() };
}

function decodeWord(word: string): string {
  return new URLSearchParams(`word=${word}`).get('word') ?? word;
}
