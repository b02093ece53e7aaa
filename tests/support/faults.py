"""Keeps bots racing while each process of a stack is killed in turn, then audits the database."""

import json
import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from players import ring_tracks
from programs import BIN, Replica, Stack, hairpin, http, is_ready, metric, run, wait_for

# Queries that look for inconsistencies. Each must find none.
AUDITS = {
    "a race with no replay": "SELECT id FROM races EXCEPT SELECT race_id FROM recordings",
    "a player in two races": """
        SELECT player_id FROM race_results WHERE player_id IS NOT NULL
        GROUP BY 1 HAVING count(*) > 1""",
    "a race of two players that did not rate both": """
        SELECT race_id FROM race_results GROUP BY 1
        HAVING count(rating_after)
               <> CASE WHEN count(player_id) > 1 THEN count(player_id) ELSE 0 END""",
    "a rating that is not its one change": """
        SELECT player_id FROM ratings FULL JOIN race_results USING (player_id)
        WHERE races > 1 OR mu - 3 * sigma IS DISTINCT FROM rating_after""",
}


@dataclass
class Outcome:
    kills: list[str] = field(default_factory=list)
    reports: list[Any] = field(default_factory=list)  # One report for each run of two bots.
    # Memory in MiB at each kill, of Redis's data and of the processes that are never killed.
    memory: dict[str, list[float]] = field(default_factory=dict)


def keep_racing(url: str, laps: int, stop: threading.Event, outcome: Outcome) -> None:
    """Races two bots at a time. Each loop has its own lap count, and so its own queue."""
    options = ("--track", "ring", "--count", 2, "--grid", 3, "--laps", laps, "--json")
    while not stop.is_set():
        result = run(BIN / "hairpin", "bots", "--server", url, *options)
        if result.returncode == 0:
            outcome.reports.append(json.loads(result.stdout))
        else:
            # Bots that find no server at all give up before they have signed in.
            assert (
                "Cannot reach the server" in result.stdout and "Bots" not in result.stderr
            ), result


def check_books(stack: Stack, outcome: Outcome, folder: Path) -> None:
    assert [report["finished"] for report in outcome.reports] == [2] * len(outcome.reports), outcome
    raced = sorted(race for report in outcome.reports for race in report["races"])
    assert sorted(stack.sql("SELECT id FROM races")) == raced
    for fault, query in AUDITS.items():
        assert not stack.sql(query), (fault, stack.sql(query))
    for race in raced:
        (folder / "replay").write_bytes(http(f"{stack.url}/api/v1/races/{race}/replay")[1])
        assert hairpin("replay", "verify", folder / "replay")["verified"], race
    wait_for(
        lambda: not stack.redis("KEYS", "pool:*") and stack.redis("XLEN", "results") == ["0"], 30
    )


def run_faults(folder: Path, seed: int, fewest_kills: int, seconds: float, pause: float) -> Outcome:
    """Kills processes while bots race. `pause` is the mean wait from a recovery to a kill."""
    choose, outcome, stop = random.Random(seed), Outcome(), threading.Event()
    with ExitStack() as held:
        stack = held.enter_context(Stack(folder, "--instances", 2, "--tracks", ring_tracks(folder)))
        # One extra replica of each service is never killed, so that a leak would show in it.
        spare: dict[str, Replica] = {}
        for name in ("leaderboard", "matchmaking", "lobby", "gateway", "race-instance"):
            others = {each: replica.address for each, replica in spare.items()}
            spare[name] = held.enter_context(
                stack.replica(name, None, udp_listen="127.0.0.1:0", **others)
            )
        pool = held.enter_context(ThreadPoolExecutor())
        held.callback(stop.set)
        urls = [stack.url, stack.url, "http://" + spare["gateway"].address]
        loops = [
            pool.submit(keep_racing, url, laps, stop, outcome) for laps, url in enumerate(urls, 1)
        ]

        end, turns = time.monotonic() + seconds, list[int]()
        while (len(outcome.kills) < fewest_kills or time.monotonic() < end) and not any(
            loop.done() for loop in loops
        ):
            time.sleep(choose.uniform(0, 2 * pause))
            turns = turns or choose.sample(range(8), 8)
            turn = turns.pop()
            used = next(
                line for line in stack.redis("INFO", "memory") if line.startswith("used_memory:")
            )
            outcome.memory.setdefault("redis", []).append(int(used.split(":")[1]) / 2**20)
            for name, replica in spare.items():
                resident = metric(replica.admin_url, "process_resident_memory_bytes")
                outcome.memory.setdefault(name, []).append(resident / 2**20)

            victim = stack.processes()[turn]
            os.kill(victim["pid"], signal.SIGKILL)
            outcome.kills.append(victim["name"])
            wait_for(lambda: stack.processes()[turn]["pid"] not in (0, victim["pid"]))
            time.sleep(0.5)
            wait_for(
                lambda: all(
                    is_ready(each["admin_url"]) for each in stack.processes() if "admin_url" in each
                )
            )
        stop.set()
        for loop in loops:
            loop.result()
        check_books(stack, outcome, folder)
    return outcome
