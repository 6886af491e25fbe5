const COUPONS = { SPRING: 10, STAFF: 25 };

export function money(amount) {
  return `$${amount.toFixed(2)}`;
}

export function subtotalOf(lines) {
  return lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
}

export function percentOf(code) {
  return COUPONS[code.trim().toUpperCase()];
}

export function discountOf(subtotal, percent) {
  return Math.round(subtotal * percent) / 100;
}

export function shippingOf(lines, subtotal) {
  if (lines.length === 0 || subtotal >= 150) return 0;
  const grams = lines.reduce((sum, line) => sum + line.grams * line.quantity, 0);
  return 4 + Math.ceil(grams / 1000) * 2;
}
