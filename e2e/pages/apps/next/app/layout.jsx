import Link from 'next/link';

export const metadata = { title: 'Stock room' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ fontFamily: 'sans-serif' }}>
        <nav style={{ display: 'flex', gap: 24, padding: 12 }}>
          <Link href="/cart">Cart</Link>
          <Link href="/orders">Orders</Link>
          <Link href="/today">Today</Link>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
