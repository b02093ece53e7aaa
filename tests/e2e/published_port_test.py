"""A server in a container, reached at a port that is published on the player's own machine."""

import socket
import socketserver
import tempfile
import threading
import unittest
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from players import request, ring_tracks
from programs import FAST_CLOCK, Stack, hairpin


def copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


class Bridge(socketserver.BaseRequestHandler):
    """Passes a connection on, saying that it comes from a container network's gateway."""

    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as inner:
            inner.sendall(b"PROXY TCP4 192.0.2.1 192.0.2.2 40000 7350\r\n")
            threading.Thread(target=copy, args=(self.request, inner), daemon=True).start()
            copy(inner, self.request)


class PublishedPort(unittest.TestCase):
    def test_bots_at_localhost_move_to_tls_when_the_server_asks(self):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = ("--tracks", ring_tracks(data), "--trusted-proxies", "127.0.0.1")
        stack = self.enterContext(Stack(data, *options, env=FAST_CLOCK))
        bridge = self.enterContext(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Bridge))
        bridge.target, bridge.daemon_threads = urlsplit(stack.url).port, True
        threading.Thread(target=bridge.serve_forever).start()
        self.addCleanup(bridge.shutdown)
        url = f"http://127.0.0.1:{bridge.server_address[1]}"
        refusal = request(url, "POST", "/api/v1/guests", {"name": "Ada"}).json()
        self.assertEqual(refusal["error"]["code"], "tls_required")
        race = "--track ring --grid 1 --laps 1".split()
        self.assertEqual(hairpin("bots", "--server", url, *race)["finished"], 1)


if __name__ == "__main__":
    unittest.main()
