"""A board's page, served from a thread of the test's own process."""

import http.client
import json
import threading
from contextlib import closing, contextmanager

from dokuztas.web.routes import routes_for
from dokuztas.web.server import Server


@contextmanager
def serving(board, http_port=0):
    with Server(http_port) as server:
        server.routes = routes_for(board)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def fetch(http_port, path="/", body=None, **headers):
    """With a `body` it is a POST; anything but bytes is sent as JSON."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if body is not None:
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers.setdefault("Content-Type", "application/json")
    with closing(http.client.HTTPConnection("127.0.0.1", http_port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
    return response
