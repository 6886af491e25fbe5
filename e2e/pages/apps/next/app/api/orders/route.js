const ORDERS = [{ id: 1, lines: [{ price: 5 }] }, { id: 2 }];

function totalOf(order) {
  return order.lines.reduce((sum, line) => sum + line.price, 0);
}

export function GET() {
  try {
    return Response.json(ORDERS.map(totalOf));
  } catch (error) {
    console.error('Could not list orders', error);
    return Response.json({ message: 'Internal error' }, { status: 500 });
  }
}
