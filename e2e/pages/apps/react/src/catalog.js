export async function loadProducts() {
  const response = await fetch('/api/data');
  const { products } = await response.json();
  return products.map(toProduct);
}

function toProduct(row) {
  return {
    id: row.sku,
    title: row.name.trim(),
    price: Number(row.price),
    stock: Number(row.stock),
    grams: row.grams ?? 500,
    tags: row.tags.split(','),
  };
}

export function matches(product, query) {
  const words = query.toLowerCase();
  return product.title.toLowerCase().includes(words) || product.tags.includes(words);
}

export function sortProducts(products, order) {
  if (order === 'price') return [...products].sort((a, b) => a.price - b.price);
  return products;
}

export function stockLabel(product, inCart) {
  const left = product.stock - inCart;
  if (left <= 0) return 'Sold out';
  return left < 3 ? `Only ${left} left` : 'In stock';
}
