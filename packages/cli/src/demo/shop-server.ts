import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { distPath } from '@peek/store/paths';
import { z } from 'zod';
import { PRODUCTS } from './products';
import {
  loginPage,
  memberPages,
  type Order,
  POSTAGE_PAGE,
  prose,
  type ShopPage,
  shopDocument,
} from './shop-pages';

export const SHOP_LOGIN = { email: 'shopper@example.com', password: 'glaze-and-fire-1280' };

/**
 * The checkout bug has two halves: the server refuses a coupon that the shop still advertises, and the front
 * end takes every reply for an order. Mending either half ends the error. The postage is added up wrongly, and
 * the build that mends it has the front end's fix too.
 */
export type ShopFix = 'front-end' | 'server' | 'postage';

export interface Shop {
  origin: string;
  url(path?: string): string;
  orders: Order[];
  /** Takes effect at once. The front-end fix is a rebuild: its script has a new name, and the old one is gone. */
  fix(side: ShopFix): void;
  unfix(): void;
  close(): Promise<void>;
}

const checkoutSchema = z.object({ items: z.array(z.string()), coupon: z.string() });

export async function startShop(): Promise<Shop> {
  const built = (name: string) => readFileSync(distPath('shop', name), 'utf8');
  const files: Record<'style' | 'broken' | 'front-end' | 'postage', string> = JSON.parse(built('files.json'));
  const fixes = new Set<ShopFix>();
  const logins = new Set<string>();
  const orders: Order[] = [];

  function checkout({ items, coupon }: z.infer<typeof checkoutSchema>): [status: number, reply: object] {
    const discounted = coupon.trim().toUpperCase() === 'SPRING20';
    if (discounted && !fixes.has('server')) return [422, { error: 'The coupon SPRING20 has expired.' }];
    const sum = items.reduce((total, id) => total + (PRODUCTS.find((item) => item.id === id)?.price ?? 0), 0);
    const order = { number: 1041 + orders.length, total: Math.round(sum * (discounted ? 0.8 : 1)) };
    orders.push(order);
    return [201, { order }];
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { pathname } = new URL(request.url ?? '/', 'http://shop');
    const login = /(?:^|; )kiln_session=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';
    const signedIn = logins.has(login);
    const script = files[(['postage', 'front-end'] as const).find((fix) => fixes.has(fix)) ?? 'broken'];
    const send = (status: number, type: string, body: string) =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
    const show = (status: number, page: ShopPage) =>
      send(status, 'text/html', shopDocument(page, { style: files.style, script, signedIn }));
    const redirect = (location: string) => response.writeHead(303, { location }).end();

    switch (`${request.method === 'HEAD' ? 'GET' : request.method} ${pathname}`) {
      case `GET /assets/${files.style}`:
        return send(200, 'text/css', built(files.style));
      case `GET /assets/${script}`:
        return send(200, 'text/javascript', built(script));
      case `GET /assets/${script}.map`:
        return send(200, 'application/json', built(`${script}.map`));
      case 'GET /robots.txt':
        return send(200, 'text/plain', 'User-agent: *\nAllow: /\n');
      case 'GET /postage':
        return show(200, POSTAGE_PAGE);
      case 'GET /login':
        return show(200, loginPage(false));
      case 'POST /login': {
        const form = new URLSearchParams(await text(request));
        if (form.get('email') !== SHOP_LOGIN.email || form.get('password') !== SHOP_LOGIN.password)
          return show(401, loginPage(true));
        const id = randomUUID();
        logins.add(id);
        response.setHeader('set-cookie', `kiln_session=${id}; Path=/; HttpOnly; SameSite=Lax`);
        return redirect('/');
      }
      case 'GET /logout':
        logins.delete(login);
        return redirect('/login');
      case 'POST /api/checkout': {
        const [status, reply] = signedIn
          ? checkout(checkoutSchema.parse(await json(request)))
          : [401, { error: 'Sign in first.' }];
        return send(status, 'application/json', JSON.stringify(reply));
      }
    }
    const page = memberPages(orders).get(pathname);
    if (!page) return show(404, prose('Not found', '<p>There is no such page.</p>'));
    return signedIn ? show(200, page) : redirect('/login');
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(400).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: (path = '/') => origin + path,
    orders,
    fix: (side) => void fixes.add(side),
    unfix: () => fixes.clear(),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
