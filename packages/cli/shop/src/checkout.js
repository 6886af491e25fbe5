import { basketItems, emptyBasket } from './basket.js';

export async function placeOrder(form) {
  showNotice('Placing your order…');
  const response = await fetch('/api/checkout', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ items: basketItems().map(({ id }) => id), coupon: form.elements.coupon.value }),
  });
  showConfirmation(await response.json());
}

function showConfirmation(reply) {
  showNotice(`Thank you! Order ${reply.order.number} is on its way.`);
  emptyBasket();
}

function showNotice(text) {
  document.querySelector('#notice').textContent = text;
}
