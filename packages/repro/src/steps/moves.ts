import { requestChain } from '@peek/analysis/request-chain';
import { withoutFragment } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { AftermathReader, endOf } from '../plan/aftermath';
import { placePattern } from '../plan/patterns';

/** One thing that the person did, in the page or with the browser's own buttons. */
export type Move = ActionMove | Navigation;

export type ActionMove = Row<'action'> & {
  /** The keys that were pressed during a drag, each with the nearest point of its path. */
  keysOnTheWay?: [number, string][];
};

export interface Navigation {
  kind: 'navigation';
  ts: number;
  type: 'goto' | 'reload' | 'goBack' | 'goForward';
  url: string;
}

const DOUBLE_CLICK_MS = 1_500;
const NAVIGATES_WITHIN_MS = 1_000;
const GOES_BACK_WITHIN_MS = 400;

/** The person's moves from the page that was open at `from`. Navigations that the page itself made are none. */
export function movesOf(recording: Recording, start: Navigation, to: number): Move[] {
  const window = { from: start.ts, to };
  const later = { from: start.ts + 1, to };
  const loads = recording.rows('load', { ...later, tags: ['top'] }).filter(({ how }) => how !== 'attach');
  const routes = recording.rows('route', later).filter(({ ts, load }) => recording.loadAt(ts)?.load === load);
  const rows = [...recording.rows('action', window), ...loads, ...routes].sort((a, b) => a.ts - b.ts);

  const moves: Move[] = [start];
  const history = new History(start.url);
  // A move explains one navigation at most, apart from the redirects that follow it.
  let unspent: Row<'action'> | undefined;
  for (const row of rows) {
    if (row.kind === 'action') {
      addAction(moves, row);
      unspent = ['hover', 'scroll', 'wheel'].includes(row.type) ? unspent : row;
      continue;
    }
    const chain = row.kind === 'load' ? requestChain(recording, row) : [];
    const ts = Math.max(Math.min(row.ts, chain[0]?.ts ?? row.ts), (moves.at(-1)?.ts ?? 0) + 1);
    const add = (type: Navigation['type'], url = row.url) =>
      moves.push({ kind: 'navigation', ts, type, url });
    if (row.how === 'replace') history.replace(row.url);
    else if (row.how === 'push') {
      // The person can type a fragment into the address bar. If the page set it instead, setting it again is harmless.
      const unprompted = !unspent || ts - unspent.ts > NAVIGATES_WITHIN_MS;
      if (
        unprompted &&
        row.url !== history.url &&
        withoutFragment(row.url) === withoutFragment(history.url) &&
        placePattern(row.url) === row.url &&
        /#!?\/?[^!/]/.test(row.url)
      )
        add('goto');
      history.push(row.url);
    } else if (row.how === 'reload') add('reload');
    else if (row.how === 'navigate') {
      if (!startedByPage(recording, chain[0], ts, unspent))
        add('goto', chain[0] && chain.length > 1 ? chain[0].url : row.url);
      history.push(row.url);
    } else if (row.kind === 'route' && row.by) {
      const types = history.go(row.by, row.url);
      if (row.unprompted === false || !unspent) for (const type of types) add(type);
    } else {
      const type = history.traverse(row.url);
      if (!unspent || !wentBack(recording, unspent, ts)) add(type);
    }
    if (row.how !== 'replace') unspent = undefined;
  }
  return moves;
}

/** A form's submission, and the answer to a dialog, are part of the move before them. */
export function isMove({ type }: Row<'action'>): boolean {
  return type !== 'submit' && !type.endsWith('-dialog');
}

function addAction(moves: Move[], row: Row<'action'>): void {
  if (!isMove(row)) return;
  const last = moves.at(-1);
  if (row.type === 'press' && !row.masked && !row.keys && last?.type === 'drag' && last.path) {
    let elapsed = last.ts;
    const distances = last.path.map(([, , ms]) => {
      elapsed += ms;
      return Math.abs(elapsed - row.ts);
    });
    const pressed: [number, string] = [distances.indexOf(Math.min(...distances)), row.value ?? ''];
    if (row.ts < elapsed)
      return void moves.splice(-1, 1, { ...last, keysOnTheWay: [...(last.keysOnTheWay ?? []), pressed] });
  }
  if (row.triple && last?.type === 'dblclick')
    return void moves.splice(-1, 1, { ...last, type: 'click', triple: true });
  if (row.type === 'paste' && last?.type === 'press' && /\+(v|Insert)$/i.test(last.value ?? ''))
    return void moves.splice(-1, 1, { ...row, ts: last.ts });
  if (row.triple) return void moves.push({ ...row, triple: undefined });
  if (row.type !== 'dblclick') return void moves.push(row);
  const [first, second] = moves.slice(-2).filter(({ ts }) => row.ts - ts < DOUBLE_CLICK_MS);
  // The first click's target is the element as it was before any of them.
  if (first?.type === 'click' && second?.type === 'click')
    moves.splice(-2, 2, { ...first, type: 'dblclick' });
  else if (!['click', 'check', 'uncheck'].includes((second ?? first)?.type ?? '')) moves.push(row);
}

/** A typed address and a bookmark send no referrer, and say so. Without the headers, only timing tells. */
export function startedByPage(
  recording: Recording,
  request: Row<'request'> | undefined,
  ts: number,
  action?: Row<'action'>,
): boolean {
  const headers = (request && recording.requestDetail(request.id).requestHeaders) ?? {};
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] !== 'none';
  if (headers.referer || (request && request.method !== 'GET')) return true;
  if (!action) return false;
  const reply = recording.last('request', { from: action.ts, to: ts, tags: ['fetch', 'xhr'] });
  return ts - Math.min(reply ? endOf(reply) : action.ts, ts) < NAVIGATES_WITHIN_MS;
}

/** Whether the app's own back button was pressed: a click that did nothing else. */
function wentBack(recording: Recording, action: Row<'action'>, ts: number): boolean {
  if (action.type !== 'click' || ts - action.ts > GOES_BACK_WITHIN_MS) return false;
  const { changedAt, sent } = new AftermathReader(recording).between(action.ts, ts);
  return changedAt === undefined && !sent;
}

/** The history that a rerun will have, which lacks what came before its start. */
class History {
  private urls: string[];
  private at = 0;

  constructor(url: string) {
    this.urls = [url];
  }

  get url(): string | undefined {
    return this.urls[this.at];
  }

  push(url: string): void {
    this.urls.splice(++this.at, Number.POSITIVE_INFINITY, url);
  }

  replace(url: string): void {
    this.urls[this.at] = url;
  }

  go(by: number, url: string): Navigation['type'][] {
    if (this.urls[this.at + by] !== url) return [this.traverse(url)];
    this.at += by;
    return Array(Math.abs(by)).fill(by < 0 ? 'goBack' : 'goForward');
  }

  traverse(url: string): Navigation['type'] {
    const by = [-1, 1].find((step) => this.urls[this.at + step] === url);
    if (by === undefined) this.push(url);
    else this.at += by;
    return by === undefined ? 'goto' : by < 0 ? 'goBack' : 'goForward';
  }
}
