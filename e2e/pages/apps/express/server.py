import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer


def total_of(order):
    return len(order["lines"])


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        try:
            total_of({})
        except KeyError:
            traceback.print_exc()
            self.send_error(500)


server = HTTPServer(("127.0.0.1", 0), Handler)
print(f"Serving on http://127.0.0.1:{server.server_port}")
server.serve_forever()
