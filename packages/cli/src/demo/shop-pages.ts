import { PRODUCTS, type Product } from './products';

/** The shop's HTML. It is made of constants and numbers alone, so nothing here needs escaping. */

export interface ShopPage {
  title: string;
  main: string;
}

export interface Order {
  number: number;
  total: number;
}

export function loginPage(refused: boolean): ShopPage {
  return {
    title: 'Sign in',
    main: `<form class="card narrow" method="post" action="/login">
      <h1>Welcome back</h1>
      ${refused ? '<p role="alert">That email and password do not match.</p>' : '<p>Sign in to see what came out of the kiln.</p>'}
      <label>Email <input name="email" type="email" autocomplete="username" required></label>
      <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
      <button>Sign in</button>
    </form>`,
  };
}

export const POSTAGE_PAGE: ShopPage = {
  title: 'Postage',
  main: `<form id="estimate" class="card narrow">
      <h1>Postage</h1>
      <p>Packing is €4 for each parcel.</p>
      <label>Send to <select name="zone"><option value="2">This country, €2</option><option value="6">Abroad, €6</option></select></label>
      <button>Work it out</button>
      <p>In all: <output id="postage"></output></p>
    </form>`,
};

/** The pages behind the login, by path. */
export function memberPages(orders: Order[]): Map<string, ShopPage> {
  const orderRows = orders.map(({ number, total }) => `<tr><td>Order ${number}</td><td>€${total}</td></tr>`);
  return new Map([
    ['/', { title: 'New this week', main: CATALOGUE }],
    ['/basket', { title: 'Your basket', main: BASKET }],
    [
      '/orders',
      prose('Your orders', orders.length ? `<table>${orderRows.join('')}</table>` : '<p>None yet.</p>'),
    ],
    ['/delivery', prose('Delivery', '<p>We pack in straw and paper, and post within two working days.</p>')],
    [
      '/about',
      prose('About us', '<p>Kiln is the demo shop of peek. Its pots are made up; its bugs are real.</p>'),
    ],
    ...PRODUCTS.map((product): [string, ShopPage] => [
      `/products/${product.id}`,
      {
        title: product.name,
        main: `<div class="card narrow">${picture(product)}<h1>${product.name}</h1><p>${product.about}</p>${buy(product)}</div>`,
      },
    ]),
  ]);
}

export function prose(title: string, content: string): ShopPage {
  return { title, main: `<div class="card narrow"><h1>${title}</h1>${content}</div>` };
}

export function shopDocument(
  { title, main }: ShopPage,
  { style, script, signedIn }: { style: string; script: string; signedIn: boolean },
): string {
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Kiln ceramics</title>
  <meta name="description" content="${title} at Kiln, a small shop for stoneware that is thrown and glazed by hand.">
  <link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Ccircle cx='1' cy='1' r='1' fill='%239c4221'/%3E%3C/svg%3E">
  <link rel="stylesheet" href="/assets/${style}">
  <script defer src="/assets/${script}"></script>
</head>
<body>
  <header><a class="skip" href="#main">Skip to content</a><a class="brand" href="/">Kiln</a>${signedIn ? NAVIGATION : ''}</header>
  <main id="main">${main}</main>
  ${signedIn ? '<footer><a href="/delivery">Delivery</a><a href="/about">About us</a></footer>' : ''}
</body>
</html>`;
}

function picture({ art: [backdrop, glaze, outline] }: Product): string {
  return `<svg viewBox="0 0 240 120" aria-hidden="true"><rect width="240" height="120" fill="${backdrop}"/><ellipse cx="120" cy="101" rx="44" ry="4" opacity=".12"/><path d="${outline}" fill="${glaze}" fill-rule="evenodd"/></svg>`;
}

function buy({ id, name, price }: Product): string {
  return `<div class="buy"><span>€${price}</span><button data-product="${id}" data-name="${name}" data-price="${price}">Add to basket</button></div>`;
}

const NAVIGATION = `<nav aria-label="Shop">
  <a href="/orders">Orders</a>
  <span><a href="/basket">Basket</a> <span id="basket-count">0</span></span>
  <a href="/logout">Sign out</a>
</nav>`;

const CATALOGUE = `<div class="intro">
    <div><h1>New this week</h1><p>Stoneware, thrown and glazed by hand.</p></div>
    <button id="show-offer" class="quiet">Spring offer</button>
  </div>
  <ul class="grid">${PRODUCTS.map(
    (product) =>
      `<li class="card">${picture(product)}<h2><a href="/products/${product.id}">${product.name}</a></h2>${buy(product)}</li>`,
  ).join('')}</ul>
  <dialog id="offer" aria-labelledby="offer-title">
    <h2 id="offer-title">A fifth off everything</h2>
    <p>Use the coupon SPRING20 in your basket.</p>
    <p class="terms">One use per customer, until the end of May.</p>
    <form method="dialog"><button>Got it</button></form>
  </dialog>`;

const BASKET = `<h1>Your basket</h1>
  <div class="grid">
    <div class="card"><table aria-label="Items"><tbody id="lines"></tbody></table></div>
    <form id="checkout" class="card">
      <label>Coupon <input name="coupon"></label>
      <button>Place order</button>
      <p id="notice" role="status"></p>
    </form>
  </div>`;
