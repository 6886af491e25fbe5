import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';

const order = { id: 1 };

function totalOf({ lines }) {
  return lines.length;
}

const server = express()
  .get('/api/total', async (_request, response) => {
    await sleep(5);
    response.json(totalOf(order));
  })
  .get('/api/tax', (_request, response) => {
    try {
      response.json(order.country.rate);
    } catch (error) {
      console.error(`No tax: ${error.message}`);
      response.status(500).json({ message: 'Internal error' });
    }
  })
  .get('/api/stock', (_request, response) => {
    let count = 0;
    try {
      count = order.shelf.count;
    } catch (error) {
      console.error(error);
    }
    response.json(count);
  })
  .post('/api/echo', express.json(), async ({ body }, response) => {
    console.log(`began ${body.text}`);
    await sleep(body.waitMs);
    console.log(`ended ${body.text}`);
    response.end();
  })
  .get('/api/list', ({ url }, response) => {
    console.log(`GET ${url}`);
    response.json(Array.from({ length: 50 }, (_, id) => ({ id, name: `Order ${id}`, total: id * 3 })));
  })
  .listen(Number(process.env.API_PORT ?? 0), '127.0.0.1', () =>
    console.log(`Listening on http://127.0.0.1:${server.address().port}`),
  );
