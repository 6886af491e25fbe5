'use client';

import { useActionState } from 'react';
import { applyCoupon } from './actions';

export default function Cart() {
  const [offer, apply] = useActionState(applyCoupon, 'No coupon');
  return (
    <form action={apply}>
      <h1>Cart</h1>
      <label>
        Coupon <input name="code" />
      </label>
      <button type="submit">Apply</button>
      <p>{offer}</p>
    </form>
  );
}
