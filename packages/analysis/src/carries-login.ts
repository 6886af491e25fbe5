import type { Recording } from '@peek/store/recording';

const LOOKED_AT = 30;
const LOGIN_COOKIE = /(^|; )[^=]*(sess|auth|token|jwt|sid|login|user)[^=]*=/i;

/** Whether the page that showed at `from` was asked for with a login, or made a call with one before `to`. */
export function carriesLogin(recording: Recording, from: number, to: number): boolean {
  const loadedAt = recording.loadAt(from)?.ts ?? from;
  return [
    ...recording.rows('request', { to: loadedAt, tags: ['document'], newestFirst: true, limit: 1 }),
    ...recording.rows('request', { from: loadedAt, to, tags: ['fetch', 'xhr'], limit: LOOKED_AT }),
  ].some(({ id }) => {
    const { authorization, cookie = '' } = recording.requestDetail(id).requestHeaders ?? {};
    return authorization !== undefined || LOGIN_COOKIE.test(cookie.replace(/[cx]srf[-_]?token/gi, ''));
  });
}
