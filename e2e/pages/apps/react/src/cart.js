export function cartReducer(lines, action) {
  switch (action.type) {
    case 'add':
      return addLine(lines, action.product);
    case 'quantity':
      return lines.map((line) => (line.id === action.id ? { ...line, quantity: action.quantity } : line));
    case 'remove':
      return lines.filter((line) => line.id !== action.id);
    default:
      return lines;
  }
}

function addLine(lines, product) {
  const known = lines.find((line) => line.id === product.id);
  if (!known) return [...lines, newLine(product)];
  return lines.map((line) => (line === known ? { ...line, quantity: line.quantity + 1 } : line));
}

function newLine(product) {
  return { id: product.id, title: product.title, price: product.price, grams: product.grams, quantity: 1 };
}

export function quantityOf(lines, id) {
  return lines.find((line) => line.id === id)?.quantity ?? 0;
}
