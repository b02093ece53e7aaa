"""A player who uses the API and not the game."""

import json
import shutil
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from programs import FIXTURES
from websocket import WebSocket


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes

    def json(self) -> Any:
        return json.loads(self.body)


def request(
    url: str,
    method: str,
    path: str,
    body: Any = None,
    token: str = "",
    source: str = "",
    **headers: str,
) -> Reply:
    """Sends one HTTP request. `source` is the loopback address to send it from."""
    connection = HTTPConnection(
        urlsplit(url).netloc, timeout=30, source_address=(source, 0) if source else None
    )
    if token:
        headers["Authorization"] = "Bearer " + token
    try:
        is_raw = body is None or isinstance(body, bytes)
        connection.request(method, path, body if is_raw else json.dumps(body), headers)
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read())
    finally:
        connection.close()


def segment(text: str) -> str:
    return quote(text, safe="")


def ring_tracks(folder: Path) -> Path:
    """A folder for --tracks with "ring" in it, whose lap takes a few seconds."""
    shutil.copytree(FIXTURES / "track-v1", folder / "tracks" / "ring")
    return folder / "tracks"


class Player:
    """A new guest. The paths given to its methods are relative to /api/v1."""

    def __init__(self, url: str, name: str, source: str = "", bot: bool = False) -> None:
        self.url, self.token, self.source = url, "", source
        guest = self.ok("POST", "/guests", {"name": name, "number_if_taken": True, "bot": bot})
        self.token = guest["token"]
        self.name: str = guest["player"]["name"]
        self.id: str = guest["player"]["id"]

    def call(self, method: str, path: str, body: Any = None) -> Reply:
        return request(self.url, method, "/api/v1" + path, body, self.token, self.source)

    def ok(self, method: str, path: str, body: Any = None) -> Any:
        reply = self.call(method, path, body)
        assert reply.status < 300, (method, path, reply.status, reply.body)
        return reply.json()

    def socket(self) -> WebSocket:
        return WebSocket(self.url, self.token, source=self.source)

    def queue(self, **wish: Any) -> Any:
        """Joins a queue, and returns the `match` or `error` message that results."""
        with self.socket() as socket:
            socket.send(json.dumps({"join": wish}))
            while not {"match", "error", "left"} & set(message := socket.receive()):
                pass
            return message
