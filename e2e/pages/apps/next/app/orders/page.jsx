'use client';

import { useState } from 'react';

export default function Orders() {
  const [text, setText] = useState('Not loaded');
  const load = async () => {
    const response = await fetch('/api/orders');
    setText(response.ok ? `Totals: ${await response.json()}` : 'Please try later');
  };
  return (
    <>
      <h1>Orders</h1>
      <button type="button" onClick={load}>
        Load
      </button>
      <p style={{ color: '#bbb' }}>{text}</p>
      <canvas width="200" height="80" />
    </>
  );
}
