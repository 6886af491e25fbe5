import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { mark } from '../repro/mark';
import { serveApp } from '../trace/apps';
import { megabytesUnder } from './megabytes-under';

const MODULES = 1_000;
const SHOWN = 200;

const card = (n) => `import { useState } from 'react';

const LIMITS = { low: ${n % 7}, high: ${100 + n} };

function clamp(value) {
  if (value < LIMITS.low) return LIMITS.low;
  return Math.min(value, LIMITS.high);
}

function describe(rows, count) {
  const total = rows.filter((row) => row.size > 0).reduce((sum, row) => sum + row.size * count, 0);
  return total > 1000 ? 'many' : \`\${clamp(total)} of \${LIMITS.high}\`;
}

export default function Card${n}({ rows, count }) {
  const [open, setOpen] = useState(false);
  return (
    <li className={open ? 'open' : 'shut'} onClick={() => setOpen(!open)}>
      <b>Card ${n}</b> <span id="card-${n}">{describe(rows, count)}</span>
    </li>
  );
}
`;

const main = (numbers) => `import { useState } from 'react';
import { createRoot } from 'react-dom/client';
${numbers.map((n) => `import Card${n} from './Card${n}.jsx';`).join('\n')}
const CARDS = [${numbers.map((n) => `Card${n}`)}].slice(0, ${SHOWN});
const rows = [{ size: 1 }, { size: 0 }, { size: 3 }];
function App() {
  const [count, setCount] = useState(1);
  return <><button onClick={() => setCount(count + 1)}>More</button><ul>{CARDS.map((Card, at) => <Card key={at} rows={rows} count={count} />)}</ul></>;
}
createRoot(document.getElementById('app')).render(<App />);
`;

/** A trace beside a plain rerun, on a generated React app that Vite serves module by module. */
export default async function ({ home, measure, row }) {
  const root = join(home.dir, 'app');
  const numbers = Array.from({ length: MODULES - 1 }, (_, n) => n);
  mkdirSync(root);
  symlinkSync(fileURLToPath(new URL('../node_modules', import.meta.url)), join(root, 'node_modules'));
  writeFileSync(
    join(root, 'index.html'),
    '<div id="app"></div><script type="module" src="/main.jsx"></script>',
  );
  writeFileSync(join(root, 'main.jsx'), main(numbers));
  for (const n of numbers) writeFileSync(join(root, `Card${n}.jsx`), card(n));
  const [app, browser, agent] = await Promise.all([
    serveApp('react', home, root),
    openBrowser(home),
    connectAgent(home),
  ]);
  try {
    await (await browser.open(app.url)).getByRole('button').waitFor();
    const tab = await browser.open(app.url);
    for (let clicks = 0; clicks < 5; clicks++) await tab.getByRole('button').click();
    const selector = '#card-50';
    const sessionId = await browser.sessionOf(tab);
    await tab.locator(selector, { hasText: '24' }).waitFor();
    await mark(browser, tab, selector);
    await agent.call('get_session_summary', { sessionId });
    await browser.close();

    let chars = 0;
    const variants = {
      async trace() {
        const reply = await agent.call('trace_cause', { sessionId });
        assert.equal(reply.suspects[0]?.file, 'Card50.jsx', reply.summary);
        chars = JSON.stringify(reply).length;
      },
      async rerun() {
        const reply = await agent.call('rerun_session', { sessionId });
        assert.equal(reply.verdict, 'reproduced', reply.summary);
        await agent.call('close_session', { sessionId: reply.sessionId });
      },
    };
    const { trace, rerun } = await measure(variants, { rounds: 5, warmUp: 1 });
    row(`A trace of ${MODULES} modules`, trace, { reference: rerun, maxRatio: 2 });
    let peak = 0;
    const sampler = setInterval(() => {
      peak = Math.max(peak, megabytesUnder(agent.pid));
    }, 250);
    await variants.trace().finally(() => clearInterval(sampler));
    row('Peak memory of the server and its browser', peak, { unit: 'MB', under: 1_000 });
    row('Its reply', chars, { unit: 'characters', under: 8_000 });
  } finally {
    await Promise.all([browser.close(), agent.close(), app.close()]);
  }
}
