import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { createServer } from 'vite';
import { json } from '../fixtures/site';

const click = (name) => (page) => page.getByRole('button', { name, exact: true }).click();
const fill = (name, text) => (page) => page.getByLabel(name, { exact: true }).fill(text);

/** Three small apps with no fault in them, what their server answers, and what a person does with each. */
export const APPS = {
  react: {
    plugin: react,
    data: {
      products: [
        { sku: 'lamp', name: 'Desk lamp ', price: '34.50', stock: '2', grams: 1200, tags: 'light,desk' },
        { sku: 'pen', name: 'Fountain pen', price: '12', stock: '9', tags: 'desk' },
        { sku: 'font', name: 'Font licence', price: '8', stock: '3', grams: 0, tags: 'digital' },
      ],
    },
    steps: [
      ...['Add lamp', 'Add lamp', 'Add font', 'Add pen', 'Cheapest first'].map(click),
      fill('Quantity of pen', '3'),
      fill('Coupon', ' spring'),
      click('Apply'),
      click('Remove font'),
      fill('Search', 'Desk'),
    ],
  },
  vue: {
    plugin: vue,
    data: {
      people: ['north', 'south', 'west'],
      rates: { CHF: 0.8 },
      expenses: [
        { id: 1, label: 'Cabin', amount: '120', currency: 'EUR', payer: 'north' },
        { id: 2, label: 'Train', amount: '80', currency: 'EUR', payer: 'south' },
        { id: 3, label: 'Cable car', amount: '36', currency: 'CHF', payer: 'west' },
      ],
    },
    steps: [
      click('Copy 3'),
      fill('What', 'Tea'),
      fill('Amount', '7,5'),
      ...['Save', 'Next page', 'Next page', 'Drop 1'].map(click),
      fill('Search', 'CAB'),
    ],
  },
  svelte: {
    plugin: () => svelte({ configFile: false }),
    data: {
      today: '2026-03-10',
      tasks: [
        { id: 1, title: 'backup', due: '2026-03-12', start: 0, minutes: '45' },
        { id: 2, title: 'invoices', due: '2026-03-08', minutes: '90' },
        { id: 3, title: 'review', due: '2026-03-10', start: 815, minutes: '20' },
      ],
    },
    steps: [
      click('Postpone 3'),
      fill('New task', ' release '),
      ...['Add', 'Finish 2', 'Postpone 4'].map(click),
      (page) => page.getByLabel('Hide done').check(),
    ],
  },
};

export const rootOf = (name) => fileURLToPath(new URL(`../pages/apps/${name}`, import.meta.url));

/** One of the apps on Vite's dev server. `edit` changes a file as it is served, until the next `edit`. */
export async function serveApp(name, home, root = rootOf(name)) {
  let edited = {};
  const overlay = {
    name: 'overlay',
    enforce: 'pre',
    load: (id) => edited[id],
    configureServer: ({ middlewares }) => void middlewares.use('/api/data', json(APPS[name].data)),
  };
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(home.dir, name, 'node_modules/.vite'),
    plugins: [overlay, APPS[name].plugin()],
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await server.listen();
  const read = (file) => readFileSync(join(root, file), 'utf8');
  return {
    url: server.resolvedUrls.local[0],
    read,
    /** Gives the line at which the file now differs. With no arguments, it undoes the edit. */
    edit(file, from, to) {
      edited = {};
      server.environments.client.moduleGraph.invalidateAll();
      if (!file) return undefined;
      const at = read(file).indexOf(from);
      if (at < 0) throw new Error(`${file} does not hold ${from}`);
      edited[join(root, file)] = read(file).replace(from, () => to);
      return read(file).slice(0, at).split('\n').length;
    },
    close: () => server.close(),
  };
}
