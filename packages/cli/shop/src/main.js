import { addToBasket, showBasket } from './basket.js';
import { placeOrder } from './checkout.js';
import { showPostage } from './postage.js';
import { showToast } from './toast.js';

showBasket();

for (const button of document.querySelectorAll('[data-product]')) {
  button.addEventListener('click', () => {
    const { product, name, price } = button.dataset;
    addToBasket({ id: product, name, price: Number(price) });
    showToast(`${name} is now in your basket`);
  });
}

document.querySelector('#show-offer')?.addEventListener('click', () => {
  document.querySelector('#offer').showModal();
});

document.querySelector('#checkout')?.addEventListener('submit', (event) => {
  event.preventDefault();
  placeOrder(event.target);
});

document.querySelector('#estimate')?.addEventListener('submit', (event) => {
  event.preventDefault();
  showPostage(event.target);
});
