"""A stand-in for a server that a directory checks, or for a directory that a game reads."""

import json
import ssl
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import TCPServer
from typing import Any

from programs import make_certificate


def listing(url: str, name: str = "Club", **changes: Any) -> dict[str, Any]:
    versions = {"protocol_version": 1, "physics_version": 1}
    return {"name": name, "url": url, "players": 3, **versions, **changes}


@dataclass
class StandIn:
    url: str = ""
    answer: Any = None
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)  # The path of each request.


@contextmanager
def stand_in(host: str = "127.0.0.1", tls: bool = True) -> Iterator[StandIn]:
    """Answers every GET alike. At first its answer is a listing of itself."""
    state = StandIn()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            state.asked.append(self.path)
            body = json.dumps(state.answer).encode()
            self.send_response_only(state.status)
            for name, value in {**state.headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with TCPServer((host, 0), Handler) as server, tempfile.TemporaryDirectory() as folder:
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*make_certificate(Path(folder)))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        state.url = f"http://{host}:{server.server_address[1]}"
        state.answer = listing(state.url)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield state
        finally:
            server.shutdown()
