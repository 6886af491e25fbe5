export function basketItems() {
  return JSON.parse(localStorage.getItem('basket') ?? '[]');
}

export function addToBasket(item) {
  localStorage.setItem('basket', JSON.stringify([...basketItems(), item]));
  showBasket();
}

export function emptyBasket() {
  localStorage.removeItem('basket');
  showBasket();
}

export function showBasket() {
  const items = basketItems();
  const total = items.reduce((sum, { price }) => sum + price, 0);
  const count = document.querySelector('#basket-count');
  if (count) count.textContent = items.length;
  document.querySelector('#lines')?.replaceChildren(...[...items, { name: 'Total', price: total }].map(line));
}

function line({ name, price }) {
  const row = document.createElement('tr');
  row.insertCell().textContent = name;
  row.insertCell().textContent = `€${price}`;
  return row;
}
