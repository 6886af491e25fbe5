import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';

export const ACCOUNT = { username: 'ada', password: 'loom&card 1843' };

const html = (response, body, status = 200) =>
  response
    .writeHead(status, { 'content-type': 'text/html' })
    .end(`<!doctype html><title>Club</title>${body}`);

/** A site whose pages need a cookie that its form gives. `sessions.clear()` expires every login. */
export async function serveMembers(serve, pages = {}) {
  const sessions = new Set();
  const guarded = (body) => (request, response) =>
    sessions.has(/club=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1])
      ? html(response, body)
      : response.writeHead(302, { location: '/door' }).end();
  const form = `<input name="q" aria-label="Search"><form method="post"><input name="who" aria-label="Member">
    <input type="password" name="word" aria-label="Password"><button>Go</button></form>`;
  const site = await serve({
    async '/door'(request, response) {
      if (request.method === 'GET') return html(response, form);
      const sent = new URLSearchParams(await text(request));
      if (sent.get('who') !== ACCOUNT.username || sent.get('word') !== ACCOUNT.password)
        return html(response, form, 401);
      const id = randomUUID();
      sessions.add(id);
      response.writeHead(303, { location: '/', 'set-cookie': `club=${id}; Path=/` }).end();
    },
    ...Object.fromEntries(
      Object.entries({ '/': '<h1>Members</h1>', ...pages }).map(([path, body]) => [path, guarded(body)]),
    ),
  });
  const logins = () => site.requests.filter((request) => request === 'POST /door').length;
  return { ...site, sessions, logins };
}
