'use client';

export function Greeting() {
  const place = typeof window === 'undefined' ? 'the server' : 'your browser';
  return <p>Hello from {place}</p>;
}
