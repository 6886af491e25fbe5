import { transformSync } from 'esbuild';
import { json } from '../fixtures/site';

const SOURCE = `async function checkOut(): Promise<void> {
  const coupon = document.querySelector('input')!.value;
  const reply = await fetch('/api/order', { method: 'POST', body: JSON.stringify({ coupon }) });
  const order = await reply.json();
  document.querySelector('output')!.textContent = 'Adding up';
  console.log(order.total.toFixed(2));
}
document.querySelector('#order')!.addEventListener('click', checkOut);
`;

const { code, map } = transformSync(SOURCE, {
  loader: 'ts',
  minify: true,
  sourcemap: true,
  sourcefile: 'src/till.ts',
});

const file = (type, body) => (_request, response) =>
  response.writeHead(200, { 'content-type': type }).end(body);

/** The routes of a very small app with a bug, a faint note, and a file of each kind that a recording keeps. */
export const TILL = {
  '/': `<!doctype html><html lang="en"><title>Till</title><link rel="icon" href="/tile.svg"><link rel="stylesheet" href="/till.css">
    <h1>Till</h1><img src="/tile.svg" alt="A tile"><p id="note">Prices include tax</p>
    <label>Coupon <input></label><button id="order">Check out</button><button id="save">Save</button><output></output>
    <script src="/till.js"></script>`,
  '/till.css': file('text/css', '#note { color: #bbb }'),
  '/tile.svg': file('image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="12"/>'),
  '/till.js': file('text/javascript', `${code}//# sourceMappingURL=till.js.map`),
  '/till.js.map': file('application/json', map),
  '/api/order': json({ error: 'No such coupon' }, 500),
};
