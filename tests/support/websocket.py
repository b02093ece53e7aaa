"""Just enough of a WebSocket client (RFC 6455) to speak to the gateway, well or badly."""

import json
import socket
import ssl
import struct
from typing import Any
from urllib.parse import urlsplit


def connect(url: str, tls: ssl.SSLContext | None = None, source: str = "") -> socket.socket:
    parts = urlsplit(url)
    plain = socket.create_connection(
        (parts.hostname, parts.port or 80), 30, (source, 0) if source else None
    )
    return tls.wrap_socket(plain, server_hostname=parts.hostname) if tls else plain


class WebSocket:
    def __init__(
        self, url: str, token: str, tls: ssl.SSLContext | None = None, source: str = ""
    ) -> None:
        self.socket = connect(url, tls, source)
        self.reader = self.socket.makefile("rb")
        self.socket.sendall(
            b"GET /api/v1/socket HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            b"Sec-WebSocket-Version: 13\r\nAuthorization: Bearer " + token.encode() + b"\r\n\r\n"
        )
        self.status = int(self.reader.readline().split()[1])
        while self.reader.readline().strip():
            pass

    def __enter__(self) -> "WebSocket":
        return self

    def __exit__(self, *error: object) -> None:
        self.reader.close()
        self.socket.close()

    def send(self, text: str) -> None:
        size = len(text.encode())
        if size < 126:
            length = struct.pack("B", 128 + size)
        else:
            length = (
                struct.pack(">BH", 254, size) if size < 65536 else struct.pack(">BQ", 255, size)
            )
        self.socket.sendall(b"\x81" + length + bytes(4) + text.encode())

    def pong(self, payload: bytes) -> None:
        self.socket.sendall(bytes([0x8A, 128 + len(payload)]) + bytes(4) + payload)

    def answer_ping(self) -> None:
        flags, size = self.reader.read(2)
        assert flags & 15 == 9, flags
        self.pong(self.reader.read(size))

    def expect(self, key: str) -> Any:
        """Returns the next message of this kind. It skips other kinds, but fails on an error."""
        while key not in (message := self.receive()):
            assert "error" not in message and "closed" not in message, message
        return message[key]

    def receive(self) -> Any:
        """A message's JSON, or {"closed": code}."""
        message = b""
        while True:
            flags, size = self.reader.read(2)
            payload = self.reader.read(int.from_bytes(self.reader.read(2)) if size == 126 else size)
            if flags & 15 == 8:
                return {"closed": int.from_bytes(payload[:2])}
            if flags & 15 == 9:
                self.pong(payload)
            if flags & 15 < 8:
                message += payload
                if flags & 128:
                    return json.loads(message)
