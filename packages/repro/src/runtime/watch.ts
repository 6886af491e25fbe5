import type { Page, Request } from 'playwright-core';

export interface WatchOptions {
  origin: string;
  /** The app's other hosts. */
  hosts?: string[];
  /** Paths of requests that stay open, such as long polls. */
  endless?: string[];
  /** The faults that the recording has too. */
  known?: RegExp[];
  /** Which logged errors are faults. */
  faultyLog?: RegExp;
}

export type Watch = ReturnType<typeof watch>;

export const FAULTY_LOG = /^error: .*\b(Type|Reference|Range|Syntax)Error: (?!Failed to fetch)/s;
export const COMPLAINT =
  /"errors":\s*\[\s*\{.*|"error":\s*"[^"].*|"(ok|success)":\s*false|already (exist|in use|regist|taken|been|used|have a\w* \w+ with)|is taken|duplicate (key|entry)/is;

/** Notes the page's errors and requests, each as a line such as `uncaught: TypeError: …` or `POST /api 500`. */
export function watch(page: Page, { origin, hosts = [], endless = [], known = [], faultyLog }: WatchOptions) {
  const lines: string[] = [];
  const recurrences: string[] = [];
  const faults = new Map<string, string>();
  const open = new Set<Request>();
  let bug: RegExp | undefined;

  const pause = (ms: number) => new Promise((done) => setTimeout(done, ms).unref());

  function note(line: string, isFault: boolean, key = line) {
    lines.push(line);
    if (bug?.test(line)) recurrences.push(line);
    else if (isFault && !known.some((pattern) => pattern.test(line))) faults.set(key, line);
    else faults.delete(key);
  }

  // Chrome's own words for a violation reach no script, so a recording has these.
  const POLICY = 'Content Security Policy: ';
  const tell = `console.debug('${POLICY}' + event.effectiveDirective + ' blocked ' + event.blockedURI)`;
  page
    .addInitScript(
      `addEventListener('securitypolicyviolation', (event) => event.disposition === 'enforce' && ${tell}, true)`,
    )
    .catch(() => {});
  page.on('pageerror', (error) => note(`uncaught: ${error}`, true));
  page.on('console', (message) => {
    const [format, ...rest] = message.args().map(String);
    if (format === undefined) return;
    const fill = (code: string) => (code === '%c' ? rest.shift() && '' : rest.shift()) ?? code;
    const words = [format.replace(/%[sdifoOc]/g, fill), ...rest];
    const type = format.startsWith(POLICY) ? 'error' : message.type().replace('assert', 'error');
    const line = `${type}: ${words.join(' ')}`;
    note(line, (faultyLog ?? FAULTY_LOG).test(line));
  });
  page.on('request', async (request) => {
    const { host, pathname } = new URL(request.url());
    const [method, type] = [request.method(), request.resourceType()];
    const [isCode, isCall] = [/document|script/.test(type), /fetch|xhr/.test(type)];
    if (type === 'document' && request.frame() === page.mainFrame()) open.clear();
    if ((isCode || isCall) && !endless.includes(pathname)) open.add(request);
    const response = await request.response().catch(() => null);
    open.delete(request);
    if (!response && request.failure()?.errorText === 'net::ERR_ABORTED') return;
    const status = response?.status() ?? 0;
    const body = isCall || method !== 'GET' ? await response?.text().catch(() => '') : '';
    const [complaint = ''] = COMPLAINT.exec(body?.replaceAll('\\', '') ?? '') ?? [];
    const isRead = method === 'GET' && isCall && !bug?.test(`GET ${pathname} 500`);
    const refused = isRead ? /40[13]/.test(`${status}`) : status >= 400 || (method !== 'GET' && !!complaint);
    const isOwn = (isCode || isCall) && [new URL(origin).host, ...hosts].includes(host);
    const line = `${method} ${pathname} ${status || 'failed'} ${complaint.slice(0, 500)}`.trim();
    // A server under `peek run` says in its headers who it is, and whether it logged an error.
    if (status && status < 500 && bug?.source.includes(' logged ') && bug.test(`${method} ${pathname} 500`)) {
      const headers = response?.headers() ?? {};
      const logged = `${method} ${pathname} ${status} logged an error in ${headers['x-peek-request']?.split('/')[0]}`;
      if (!bug.test(logged)) return note(`the server of ${pathname} is not under peek run`, true);
      if (headers['x-peek-error']) return note(logged, true);
    }
    note(line, isOwn && (refused || !status || status >= 500), method + pathname);
  });

  return {
    lines,
    recurrences,
    open,
    watchFor(pattern: RegExp) {
      bug = pattern;
    },
    /** Waits for the open requests, and for what follows them within `ms`. The bug ends the wait. */
    async settle(ms: number, except: string[] = []) {
      const isBusy = () => [...open].some((request) => !except.some((end) => request.url().endsWith(end)));
      const deadline = Date.now() + 2 * ms + 30_000;
      for (let quiet = 0; recurrences.length === 0 && (isBusy() || quiet++ * 50 < ms); ) {
        if (Date.now() > deadline) throw new Error('A request did not end in time.');
        // Time in which a busy page runs nothing does not count.
        await Promise.race([page.evaluate('0').catch(() => {}), pause(10_000)]);
        await pause(50);
      }
    },
    /** New errors, refusals and outages, and a crash screen. */
    async faults() {
      const crash =
        /^\W*(oops|something went wrong|(unexpected )?application error|(500\W*)?internal server error)/i;
      const screen = page.locator('vite-error-overlay, #webpack-dev-server-client-overlay');
      const crashed = await screen
        .or(page.locator('body, h1, h2').filter({ hasText: crash, visible: true }))
        .count();
      if (crashed) note('crash screen', true);
      return [...faults.values()];
    },
  };
}
