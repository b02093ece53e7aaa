"""What many players cost the gateway and the leaderboard."""

import random
import resource
import selectors
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from players import Player
from programs import Stack, make_certificate, metric
from websocket import WebSocket

SOCKETS = 10_000
IDLE_S = 20
QUERIES = 3000

# Lap times are normal about 30 s with a deviation of 2 s, so many are tied to the millisecond.
FILL_BOARD = """
    INSERT INTO races (id, track, track_hash, event, mode, laps, physics_version, finished_at_ms,
                       verification)
    SELECT 'r' || i, 'proving-ground', '{hash}', 'race', 'circuit', 3, {physics}, i, 'verified'
    FROM generate_series({first} / 8, {last} / 8) AS i ON CONFLICT DO NOTHING;
    INSERT INTO boards (track_hash, event, physics_version, car, season, car_hash, conditions)
    VALUES ('{hash}', 'race', {physics}, 'gt', '', '{car_hash}', 'dry') ON CONFLICT DO NOTHING;
    CREATE TEMPORARY VIEW new AS
    SELECT i, left(md5(i::text), 24) AS id FROM generate_series({first}, {last}) AS i;
    INSERT INTO players (id, name, bot, name_key) SELECT id, 'p' || i, false, 'p' || i FROM new;
    INSERT INTO racers SELECT id, 'p' || i FROM new;
    SELECT setseed(0.5);
    INSERT INTO best_laps
    SELECT id, (SELECT id FROM boards), 'r' || i / 8,
           30000 + 2000 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()), 0, true, i / 8
    FROM new;
    VACUUM ANALYZE;
    CHECKPOINT;
"""


def usage_of(pid: int) -> tuple[float, float]:
    """A process's resident memory in MiB, and its CPU time in seconds."""
    stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(stat[21]) * resource.getpagesize() / 2**20, (int(stat[11]) + int(stat[12])) / 100


def hold_sockets(stack: Stack, tokens: list[str], tls: ssl.SSLContext | None) -> None:
    [gateway] = stack.processes("gateway")
    with ExitStack() as held:
        readable = held.enter_context(selectors.DefaultSelector())

        def answer_pings(seconds: float) -> None:
            for key, _ in readable.select(seconds):
                key.data.answer_ping()

        for token in tokens:
            socket = held.enter_context(WebSocket(stack.url, token, tls))
            readable.register(socket.socket, selectors.EVENT_READ, socket)
            answer_pings(0)
        cpu_before, end = usage_of(gateway["pid"])[1], time.monotonic() + IDLE_S
        while time.monotonic() < end:
            answer_pings(0.1)
        resident, cpu = usage_of(gateway["pid"])
        count = metric(gateway["admin_url"], "hairpin_sockets")
    print(
        f"{'TLS' if tls else 'Plain'}: {count:,.0f} sockets open, {resident:.0f} MiB, "
        f"{(cpu - cpu_before) / IDLE_S:.1%} of a core",
        flush=True,
    )


def sockets(folder: Path) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with Stack(folder) as stack, ThreadPoolExecutor(4) as pool:
        tokens = list(pool.map(lambda i: Player(stack.url, f"Idle {i}").token, range(SOCKETS)))
        hold_sockets(stack, tokens, None)
    certificate, key = make_certificate(folder / "tls")
    with Stack(folder, "--tls-certificate", certificate, "--tls-key", key) as stack:
        hold_sockets(stack, tokens, ssl.create_default_context(cafile=certificate))


def time_queries(stack: Stack, queries: list[str]) -> tuple[float, float]:
    """Sends the queries, and returns their median and 99th percentile times in ms."""
    connection = HTTPConnection(urlsplit(stack.url).netloc)
    times = []
    for query in queries:
        start = time.perf_counter()
        connection.request("GET", "/api/v1/leaderboards/proving-ground?" + query)
        reply = connection.getresponse()
        body = reply.read()
        times.append(1000 * (time.perf_counter() - start))
        assert reply.status == 200 and b'"rank"' in body, body
    connection.close()
    times.sort()
    return times[len(times) // 2], times[len(times) * 99 // 100]


def boards(folder: Path) -> None:
    with Stack(folder) as stack:
        [track] = [
            each
            for each in stack.get("/api/v1/tracks")["tracks"]
            if each["name"] == "proving-ground"
        ]
        empty = stack.get("/api/v1/leaderboards/proving-ground")
        key = {"hash": track["hash"], "physics": empty["physics"], "car_hash": empty["car_hash"]}
        choose = random.Random(1)
        for first, last in ((1, 100_000), (100_001, 1_000_000)):
            stack.sql(FILL_BOARD.format(**key, first=first, last=last))
            total = stack.get("/api/v1/leaderboards/proving-ground")["total"]
            top = time_queries(stack, ["limit=100"] * QUERIES)
            around = time_queries(
                stack, [f"around=p{choose.randint(1, last)}" for _ in range(QUERIES)]
            )
            print(
                f"{total:9,} times: top 100 in {top[0]:.1f} ms, 99% within {top[1]:.1f}; "
                f"around a player in {around[0]:.1f} ms, 99% within {around[1]:.1f}",
                flush=True,
            )
