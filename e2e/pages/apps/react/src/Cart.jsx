import { useState } from 'react';
import { discountOf, money, percentOf, shippingOf, subtotalOf } from './prices.js';

function Line({ line, dispatch }) {
  const change = (event) => {
    const quantity = Number(event.target.value);
    if (!Number.isInteger(quantity) || quantity < 1) return;
    dispatch({ type: 'quantity', id: line.id, quantity });
  };
  return (
    <li>
      <b>{line.title.toUpperCase()}</b>
      <input aria-label={`Quantity of ${line.id}`} value={line.quantity} onChange={change} />
      <span>{money(line.price * line.quantity)}</span>
      <button
        type="button"
        aria-label={`Remove ${line.id}`}
        onClick={() => dispatch({ type: 'remove', id: line.id })}
      >
        Remove
      </button>
    </li>
  );
}

export function Cart({ lines, dispatch }) {
  const [code, setCode] = useState('');
  const [percent, setPercent] = useState(0);
  const apply = () => {
    const found = percentOf(code);
    if (found === undefined) return;
    setPercent(found);
  };
  const subtotal = subtotalOf(lines);
  const discount = discountOf(subtotal, percent);
  const shipping = shippingOf(lines, subtotal);
  return (
    <section>
      <ul id="lines">
        {lines.map((line) => (
          <Line key={line.id} line={line} dispatch={dispatch} />
        ))}
      </ul>
      <input aria-label="Coupon" value={code} onChange={(event) => setCode(event.target.value)} />
      <button type="button" onClick={apply}>
        Apply
      </button>
      <p id="total">Total: {money(subtotal - discount + shipping)}</p>
    </section>
  );
}
