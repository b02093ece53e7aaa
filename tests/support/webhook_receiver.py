"""A stand-in for Discord's webhooks, on loopback. It refuses what Discord's limits do."""

import json
import re
import ssl
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit


class Answer(NamedTuple):
    status: int  # 0 is no answer at all.
    headers: dict[str, str] = {}
    body: Any = None


class Post(NamedTuple):
    at_s: float
    status: int
    query: dict[str, list[str]]
    message: Any


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def faults_of(message: Any) -> list[str]:
    embeds = message.get("embeds", [])
    texts = [embed.get(key, "") for embed in embeds for key in ("title", "description")]
    checks = {
        "empty": bool(message.get("content") or embeds),
        "content": length(message.get("content", "")) <= 2000,
        "embeds": len(embeds) <= 10 and sum(map(length, texts)) <= 6000,
        "title": all(length(embed.get("title", "")) <= 256 for embed in embeds),
        "description": all(length(embed.get("description", "")) <= 4096 for embed in embeds),
        "url": all(re.fullmatch(r"https?://\S+", each["url"]) for each in embeds if "url" in each),
        # Discord allows mentions. Hairpin must never ask for any.
        "mentions": message.get("allowed_mentions") == {"parse": []},
    }
    return [name for name, holds in checks.items() if not holds]


def as_shown(markdown: str) -> str:
    """The text that Discord shows. Fails if any markup but bold is left unescaped."""
    bare = re.sub(r"\\[^\w\s]|\\_|\*\*", "", markdown)
    assert not re.search(r"[@<>\[\]#*_~`|\\]|://|^- ", bare, re.MULTILINE), markdown
    return re.sub(r"\\(.)|\*\*", lambda found: found[1] or "", markdown)


class Receiver(ThreadingHTTPServer):
    """Each path gives the answers in `script[path]`, in order, then takes every good message."""

    def __init__(self, certificate: tuple[Path, Path] | None = None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(*certificate)
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        self.script: dict[str, list[Answer]] = defaultdict(list)
        self.posts: dict[str, list[Post]] = defaultdict(list)
        self.faults: list[str] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        assert not self.faults, self.faults

    def taken(self, path: str) -> list[Any]:
        """The embed of each message that was accepted."""
        return [post.message["embeds"][0] for post in self.posts[path] if post.status == 200]


class Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        url = urlsplit(self.path)
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        faults = faults_of(message)
        if self.headers["Content-Type"] != "application/json" or not self.headers["User-Agent"]:
            faults.append("headers")
        self.server.faults += faults
        script = self.server.script[url.path]
        answer = script.pop(0) if script else Answer(400 if faults else 200)
        post = Post(time.monotonic(), answer.status, parse_qs(url.query), message)
        self.server.posts[url.path].append(post)
        if answer.status == 0:
            self.server.closing.wait()
            return
        # An error page that repeats the path, as many web servers' do.
        body = json.dumps(answer.body or {"message": self.path}).encode()
        self.send_response(answer.status)
        for name, value in {**answer.headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *words: Any) -> None:
        pass
