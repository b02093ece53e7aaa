"""What a race instance costs, with real bots on real sockets, beside SuperTuxKart's server."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from programs import BIN, ENVIRONMENT, SHARED, Stack, http, run, wait_for

PLAYERS = 16
WINDOW_S = 15


@dataclass
class Reading:
    at: float
    cpu_ms: float
    resident_mib: float
    ticks: dict[float, float]  # A histogram: how many ticks took at most each time.


def take_reading(stack: Stack) -> Reading:
    [instance] = stack.processes("race-instance")
    stat = Path(f"/proc/{instance['pid']}/stat").read_text().rpartition(")")[2].split()
    ticks = {}
    for line in http(instance["admin_url"] + "/metrics")[1].decode().splitlines():
        if line.startswith("hairpin_tick_seconds_bucket"):
            ticks[float(line.split('"')[1])] = float(line.split()[1])
    return Reading(
        time.monotonic(),
        (int(stat[11]) + int(stat[12])) * 1000 / os.sysconf("SC_CLK_TCK"),
        int(stat[21]) * os.sysconf("SC_PAGESIZE") / 2**20,
        ticks,
    )


@contextmanager
def flood(port: int) -> Iterator[None]:
    """Floods the benchmark's own instance with junk race packets, as fast as one thread can."""
    stop = threading.Event()

    def send() -> None:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            sender.connect(("127.0.0.1", port))
            junk, sent, start = b"\3" + os.urandom(120), 0, time.monotonic()
            while not stop.is_set():
                sent += sender.send(junk) > 0
        print(f"  with a flood of {sent / (time.monotonic() - start):,.0f} packets a second:")

    thread = threading.Thread(target=send)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def host_races(folder: Path, races: int, flooded: bool = False) -> tuple[float, float]:
    """Prints one line. Returns the CPU for a second of one race, and the resident memory."""
    with Stack(folder) as stack:
        count = str(races * PLAYERS)
        options = f"--light --track marten-park --laps 3 --grid {PLAYERS} --count {count}".split()
        command = [str(BIN / "hairpin"), "bots", "--server", stack.url, *options]
        with subprocess.Popen(command, env=ENVIRONMENT, stderr=subprocess.DEVNULL) as bots:
            try:
                wait_for(lambda: stack.races_running() >= races)
                time.sleep(8)
                with flood(stack.report["ports"]["udp"][0]) if flooded else nullcontext():
                    first = take_reading(stack)
                    time.sleep(WINDOW_S)
                    last = take_reading(stack)
                running = [len(race["players"]) for race in stack.get("/api/v1/races")["races"]]
                assert running == [PLAYERS] * races and bots.poll() is None, running
            finally:
                bots.terminate()
    seconds = last.at - first.at
    ticks = {bound: last.ticks[bound] - first.ticks[bound] for bound in last.ticks}
    total = max(ticks.values())
    p99 = min(bound for bound, count in ticks.items() if count >= 0.99 * total)
    cost = (last.cpu_ms - first.cpu_ms) / seconds / races
    print(
        f"{races:2} races: {cost:5.1f} ms of CPU a race-second, {last.resident_mib:.1f} MiB, "
        f"{total / seconds:.0f} ticks a second, 99% of them within {1000 * p99:g} ms",
        flush=True,
    )
    return cost, last.resident_mib


def hosting(folder: Path) -> None:
    figures = {races: host_races(folder / str(races), races) for races in (2, 8, 20)}
    print(f"Each further race: {(figures[20][1] - figures[2][1]) / 18:.2f} MiB")
    host_races(folder / "flooded", 2, flooded=True)
    tool = SHARED / "tools" / "stk-server-cost"
    if not tool.exists():
        print("Skipped: there is no tool to measure SuperTuxKart with.")
        return
    # SuperTuxKart's sixteen clients may be too much for two cores. Fewer cars cost its server less,
    # so a smaller race still gives a lower bound.
    for cars in (PLAYERS, 12, 8):
        result = run(sys.executable, tool, "--cars", cars, env=os.environ)
        if result.returncode == 0:
            break
        print(f"SuperTuxKart could not be measured with {cars} cars: {result.stderr.strip()}")
    else:
        sys.exit(1)
    peer = json.loads(result.stdout)
    print(
        f"SuperTuxKart, {cars} cars: {peer['cpu_ms_per_race_second']} ms, {peer['rss_mib']} MiB, "
        f"{peer['down_bytes_per_second_per_connection']} B/s down. "
        f"With 8 races ours costs {figures[8][0] / peer['cpu_ms_per_race_second']:.0%} of that."
    )
