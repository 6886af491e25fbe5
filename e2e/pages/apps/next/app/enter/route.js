export function GET() {
  return new Response(null, {
    status: 302,
    headers: { location: '/orders', 'set-cookie': 'session=open; HttpOnly' },
  });
}
