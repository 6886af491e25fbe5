import {
  AWAITED_TYPES,
  failingFrom,
  OUTAGE_STATUSES,
  POLL_MS,
  REQUEST_TIMEOUT_MS,
} from '../steps/network-rules';
import type { Backend, Bug, Plan } from '../steps/plan';
import { literal } from './literal';

/** The parts of a generated test that listen to the page. All are valid both as JavaScript and as strict TypeScript. */

/** Fills `errors`: with the bug or, where there is none, with whatever is thrown. */
export function bugWatcherCode(bug: Bug | undefined): string {
  if (!bug) return `page.on('pageerror', (error) => errors.add(String(error)));`;
  if (bug.kind === 'request') return requestWatcherCode(bug);
  const thrown = `page.on('pageerror', (error) => recordedError.test(String(error)) && errors.add(String(error)));`;
  const logged = `page.on('console', (message) => {
  const [format = '', ...rest] = message.args().map(String);
  const start = format.replace(/%[sdifoOc]/g, (code) => (code === '%c' ? rest.shift() && '' : rest.shift()) ?? code);
  const text = [start, ...rest].join(' ');
  if (message.type() === ${literal(bug.loggedAs === 'warn' ? 'warning' : bug.loggedAs)} && recordedError.test(text)) errors.add(text);
});`;
  return [`const recordedError = ${bug.pattern};`, thrown, ...(bug.loggedAs ? [logged] : [])].join('\n');
}

function requestWatcherCode({ method, path, status, graphqlError }: Bug & { kind: 'request' }): string {
  const other = (request: string) =>
    `if (${request}.method() !== ${literal(method)} || !recordedPath.test(new URL(${request}.url()).pathname)) return;`;
  const outages = literal(OUTAGE_STATUSES.filter((outage) => outage !== status));
  const judge = graphqlError
    ? `const body = await response.json().catch(() => null);
  for (const { message } of [body].flat().flatMap((part) => part?.errors ?? [])) {
    if (${graphqlError}.test(message)) errors.add(message);
  }`
    : `const status = response.status();
  if (status >= ${failingFrom(status)} && !${outages}.includes(status)) errors.add(\`\${status} \${response.url()}\`);`;
  const unanswered = `
page.on('requestfailed', (request) => {
  ${other('request')}
  if (request.failure()?.errorText !== 'net::ERR_ABORTED') errors.add(\`failed \${request.url()}\`);
});`;
  return `const recordedPath = ${path};
page.on('response', ${graphqlError ? 'async ' : ''}(response) => {
  ${other('response.request()')}
  ${judge}
});${status === undefined ? unanswered : ''}`;
}

export function dialogAnswererCode({ answers }: Plan): string {
  if (answers.every((answer) => answer === true)) return `page.on('dialog', (dialog) => dialog.accept());`;
  return `const answers = ${literal(answers)};
page.on('dialog', (dialog) => {
  const answer = ['confirm', 'prompt'].includes(dialog.type()) ? (answers.shift() ?? true) : true;
  if (typeof answer === 'string') return dialog.accept(answer);
  return answer ? dialog.accept() : dialog.dismiss();
});`;
}

/** Keeps `open` and `outages` up to date. */
export function requestTrackerCode({ backend, steps }: Plan): string {
  const endless = backend.endless.length
    ? `\n  if (${literal(backend.endless)}.includes(new URL(request.url()).pathname)) return;`
    : '';
  const navigates = steps.slice(1).some((step) => step.loadsDocument)
    ? `\n  if (request.isNavigationRequest() && request.frame() === page.mainFrame()) open.clear();`
    : '';
  return `page.on('request', async (request) => {
  const type = request.resourceType();
  if (!${literal(AWAITED_TYPES)}.includes(type)) return;${endless}${navigates}
  open.add(request);
  const status = (await request.response().catch(() => null))?.status();
  open.delete(request);

  const { host, pathname } = new URL(request.url());
  if (!${literal(backend.hosts)}.includes(host) || request.failure()?.errorText === 'net::ERR_ABORTED') return;
  const missing = status === 404 && (type === 'document' || type === 'script');
  if (status && !missing && !${literal(OUTAGE_STATUSES)}.includes(status)) outages.delete(pathname);
  else ${noteOutage(backend)};
});`;
}

function noteOutage({ knownOutages }: Backend): string {
  const note = `outages.set(pathname, status ?? 'failed')`;
  return knownOutages.length
    ? `if (!${literal(knownOutages)}.includes(\`\${status ?? 'failed'} \${pathname}\`)) ${note}`
    : note;
}

export const SETTLE_CODE = `/** Waits for the open requests, and for what follows them within \`ms\`. An error ends the wait. */
async function settle(ms = 0) {
  let quiet = 0;
  const isOver = () => errors.size > 0 || (open.size === 0 && quiet++ * ${POLL_MS} >= ms);
  await expect.poll(isOver, { message: 'requests end', intervals: [${POLL_MS}], timeout: 2 * ms + ${REQUEST_TIMEOUT_MS} }).toBe(true);
}`;
