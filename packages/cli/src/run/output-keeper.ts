import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ProjectFiles } from '@peek/analysis/server/project-files';
import { serverFrames } from '@peek/analysis/server/server-stack';
import { Concealer } from '@peek/protocol/conceal/concealer';
import { KnownSecrets } from '@peek/protocol/conceal/known-secrets';
import { redactText } from '@peek/protocol/redact/text';
import type { ServerNote } from '@peek/protocol/server-log';
import { clip } from '@peek/protocol/text';
import { readPolicy } from '@peek/store/read-policy';
import { ServerLog, type StoredLine } from '@peek/store/server-log';
import { Allowance, ENTRY_CHARS } from './allowance';
import { sentSecrets, serverSecrets } from './server-secrets';

const STORE_EVERY_MS = 50;
/** Output waits this long for a request to claim it. */
const HOLD_MS = 120;
/** Lines that come this close together, as a stack trace's do, are one entry. */
const BURST_MS = 15;
const MAX_BURST_MS = 100;
const MAX_TEXT_CHARS = 32_000;
const MAX_FRAMES = 12;
const MAX_CLAIMS = 5_000;
const MAX_SENT_SECRETS = 100;
const MAX_PORTS = 50;
const PRUNE_EVERY_CHARS = 2_000_000;
const LISTENS =
  /(?:listen|local|running|serving|started|ready|server).{0,60}?(?:(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):|port:? )(\d{2,5})\b/gi;
const LOOKS_BAD = /error|exception|traceback|panic/i;
/** What `concurrently` and Turborepo put before each line. */
const PREFIX = /^(\[[\w:@/ -]{1,30}\] |[\w@/-]{1,40}:[\w:-]{1,20}: )/gm;

type Entry = { ts: number; text: string; request?: string; site?: string };

/** Masks and stores what one server writes. Past its allowance it only counts, so that a flood costs no memory. */
export class OutputKeeper {
  private readonly log = ServerLog.create();
  private readonly run: number;
  private readonly files: ProjectFiles;
  private readonly given: string[];
  private sent: string[] = [];
  private concealer: Concealer | undefined;
  private readonly ports = new Set<number>();
  private readonly timer = setInterval(
    () => this.safely(() => this.store(Date.now() - HOLD_MS)),
    STORE_EVERY_MS,
  ).unref();
  /** Errors have allowances of their own, so that chatter cannot crowd them out. */
  private readonly allowances = [0, 1, 2, 3].map(() => new Allowance());
  private bursts: (Entry & { stream: string; lastAt: number })[] = [];
  private claimed: Entry[] = [];
  /** How often requests have claimed each line that is yet to be seen in the output. */
  private readonly claims = new Map<string, number>();
  private leftOut = 0;
  private leftOutAt = 0;
  private storedPorts = 0;
  private sincePruned = Infinity;

  constructor(
    dir: string,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.run = this.log.startRun(dir);
    this.files = new ProjectFiles(dir, repositoryOf(dir) ?? dir);
    this.given = serverSecrets(dir);
  }

  /** Takes output as it comes. */
  hear(stream: string, text: string): void {
    const ts = Date.now();
    const last = this.bursts.findLast((burst) => burst.stream === stream);
    const goesOn =
      last &&
      (!last.text.endsWith('\n') ||
        (ts - last.lastAt <= BURST_MS && (ts - last.ts < MAX_BURST_MS || /^\s/.test(text))));
    if (!this.admits(text, 0, LOOKS_BAD.test(text.slice(0, MAX_TEXT_CHARS)) || /^\s/.test(text))) return;
    if (last && goesOn && last.text.length < MAX_TEXT_CHARS)
      Object.assign(last, { text: last.text + text, lastAt: ts });
    else this.bursts.push({ stream, ts, text, lastAt: ts });
  }

  /** Takes a line of what a Node server tells. */
  note(json: string): void {
    if (json.startsWith('{"request"') && !this.admits(json, 2, json.includes('"isError":true'))) return;
    this.safely(() => {
      const note: ServerNote = JSON.parse(json);
      if ('port' in note) return void this.ports.add(Number(note.port));
      if ('body' in note) return this.remember(sentSecrets(note.body));
      const text = plain(note.text);
      this.claimed.push({ ...note, text });
      if (this.claims.size > MAX_CLAIMS) this.claims.clear();
      for (const line of text.split('\n'))
        this.claims.set(line.trim(), (this.claims.get(line.trim()) ?? 0) + 1);
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.safely(() => this.store(Infinity));
    this.safely(() => this.log.endRun(this.run));
  }

  private remember(secrets: string[]): void {
    if (secrets.every((secret) => this.sent.includes(secret))) return;
    this.sent = [...new Set([...this.sent, ...secrets])].slice(-MAX_SENT_SECRETS);
    this.concealer = undefined;
  }

  private admits(text: string, first: number, isError: boolean): boolean {
    const admitted = this.allowances[first + Number(isError)]?.take(text.length + ENTRY_CHARS);
    if (!admitted && first === 0) this.leftOut += text.length;
    return admitted === true;
  }

  private store(before: number): void {
    // Half a line may be half a secret, so it waits a while for its end.
    const isDue = ({ text, lastAt }: Entry & { lastAt: number }) =>
      lastAt < before - (text.endsWith('\n') ? 0 : 2_000);
    const entries = [
      ...this.claimed,
      ...this.bursts.filter(isDue).map(({ ts, text }) => ({ ts, text: this.unclaimed(text) })),
    ];
    [this.claimed, this.bursts] = [[], this.bursts.filter((burst) => !isDue(burst))];
    if (this.leftOut > 0 && before - this.leftOutAt > 1_000) {
      entries.push({
        ts: Date.now(),
        text: `(peek left out ${this.leftOut} characters of a flood of output.)`,
      });
      [this.leftOut, this.leftOutAt] = [0, Date.now()];
    }
    const lines = entries.flatMap((entry) => this.lineOf(entry) ?? []);
    if (lines.length === 0 && this.ports.size === this.storedPorts) return;
    this.log.add(this.run, [...this.ports].slice(0, MAX_PORTS), lines);
    this.storedPorts = this.ports.size;
    this.sincePruned += lines.reduce((sum, { text }) => sum + text.length + ENTRY_CHARS, 0);
    const retention = this.sincePruned > PRUNE_EVERY_CHARS && readPolicy().policy?.retention;
    if (!retention) return;
    this.sincePruned = 0;
    this.log.prune(retention);
  }

  private unclaimed(output: string): string {
    const text = plain(output);
    if (this.ports.size < MAX_PORTS)
      for (const [, port] of text.slice(0, MAX_TEXT_CHARS).matchAll(LISTENS)) this.ports.add(Number(port));
    const isClaimed = (line: string): boolean =>
      [line.trim(), line.replace(PREFIX, '').trim()].some((key) => {
        const count = this.claims.get(key) ?? 0;
        if (count > 1) this.claims.set(key, count - 1);
        else this.claims.delete(key);
        return count > 0;
      });
    return text
      .split('\n')
      .filter((line) => !isClaimed(line))
      .join('\n');
  }

  private lineOf({ ts, text, request, site }: Entry): Omit<StoredLine, 'run'> | undefined {
    if (!text.trim()) return undefined;
    const kept = text.slice(0, 2 * MAX_TEXT_CHARS);
    // A JSON logger writes a stack on one line.
    const stack =
      site ?? (request ? kept : kept.replace(PREFIX, '')).replace(/\\n(?=\s+at )|(?<=:\d+\)?)"/g, '\n');
    const named = new Map(serverFrames(stack).map((frame) => [`${frame.file}:${frame.line}`, frame]));
    const found = [...named.values()]
      .slice(0, 10 * MAX_FRAMES)
      .flatMap((frame) => this.files.locate(frame) ?? [])
      .slice(0, MAX_FRAMES);
    if (site && text.startsWith('(It answered') && found.length === 0) return undefined;
    const code = found[0]?.code;
    this.concealer ??= new Concealer(new KnownSecrets([...this.given, ...this.sent]));
    return {
      ts,
      request,
      text: clip(
        this.concealer.text(redactText(kept.replace(/^\n+/, '').trimEnd()), 'as-word'),
        MAX_TEXT_CHARS,
      ),
      frames: found.map(({ frame }) => frame),
      code: code && this.concealer.code(code),
    };
  }

  private safely(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onFault(error);
    }
  }
}

/** As a terminal would leave it: without colours, and without what a carriage return wrote over. */
function plain(output: string): string {
  return stripVTControlCharacters(output)
    .replace(/\r+\n/g, '\n')
    .replace(/^[^\n]*\r/gm, '')
    .replace(/(?![\n\t])\p{Cc}/gu, '');
}

/** A server in a monorepo also runs the code of its sibling packages. */
function repositoryOf(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dirname(dir) === dir ? undefined : repositoryOf(dirname(dir));
}
