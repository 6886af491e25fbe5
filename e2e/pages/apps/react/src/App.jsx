import { useEffect, useMemo, useReducer, useState } from 'react';
import { Cart } from './Cart.jsx';
import { cartReducer, quantityOf } from './cart.js';
import { loadProducts, matches, sortProducts, stockLabel } from './catalog.js';
import { money } from './prices.js';

function Product({ product, inCart, onAdd }) {
  const add = () => {
    if (inCart >= product.stock) return;
    onAdd(product);
  };
  return (
    <li>
      <b>{product.title}</b> <span>{money(product.price)}</span> <i>{stockLabel(product, inCart)}</i>
      <button type="button" aria-label={`Add ${product.id}`} onClick={add}>
        Add
      </button>
    </li>
  );
}

export function App() {
  const [products, setProducts] = useState([]);
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState('none');
  const [lines, dispatch] = useReducer(cartReducer, []);
  useEffect(() => {
    loadProducts().then(setProducts);
  }, []);
  const shown = useMemo(
    () =>
      sortProducts(
        products.filter((product) => matches(product, query)),
        order,
      ),
    [products, query, order],
  );
  return (
    <main>
      <input aria-label="Search" value={query} onChange={(event) => setQuery(event.target.value)} />
      <button type="button" onClick={() => setOrder('price')}>
        Cheapest first
      </button>
      <ul id="products">
        {shown.map((product) => (
          <Product
            key={product.id}
            product={product}
            inCart={quantityOf(lines, product.id)}
            onAdd={() => dispatch({ type: 'add', product })}
          />
        ))}
      </ul>
      <Cart lines={lines} dispatch={dispatch} />
    </main>
  );
}
