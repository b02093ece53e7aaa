"""What it takes to read the longest race that a room allows: 32 cars for six hours."""

import math
import os
import subprocess
import time
from pathlib import Path

from programs import BIN, ENVIRONMENT, Argument, Stack, environment_with, hairpin, http
from stored_races import store_replay


def measure(name: str, *arguments: Argument) -> None:
    """Prints the CPU time and the peak resident memory of a `hairpin` command."""
    words = [str(word) for word in (BIN / "hairpin", *arguments)]
    with subprocess.Popen(
        words, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, words
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{name:14}{seconds:6.1f} s of CPU {usage.ru_maxrss / 1024:5.0f} MiB", flush=True)


def measure_route(stack: Stack, path: str) -> None:
    """Prints how long a route takes, and each service's peak resident memory meanwhile."""
    folders = {
        name: Path(f"/proc/{stack.processes(name)[0]['pid']}")
        for name in ("leaderboard", "gateway")
    }
    for folder in folders.values():
        (folder / "clear_refs").write_text("5")  # Starts the peak afresh.
    start = time.monotonic()
    status, body = http(f"{stack.url}/api/v1/races/{path}")
    assert status == 200, body
    print(f"{path:22}{time.monotonic() - start:6.2f} s {len(body) / 1e6:6.1f} MB", end="")
    for name, folder in folders.items():
        peak = (folder / "status").read_text().partition("VmHWM:")[2].split()[0]
        print(f"  {name} {int(peak) / 1024:.0f} MiB", end="")
    print(flush=True)


def winding_ring(length: float) -> str:
    """The centre line of a circuit with a bend every 300 m, as CSV."""
    angles = [math.tau * i / 7000 for i in range(7000)]
    radii = [1 + 0.009 * math.sin(115 * angle) for angle in angles]
    points = [radius * complex(math.cos(a), math.sin(a)) for radius, a in zip(radii, angles)]
    scale = length / sum(abs(point - points[i - 1]) for i, point in enumerate(points))
    return "".join(f"{scale * point.real},{scale * point.imag}\n" for point in points)


def replays(folder: Path) -> None:
    track, file = folder / "tracks" / "long", folder / "long.replay"
    track.parent.mkdir()
    (folder / "long.csv").write_text(winding_ring(70_000))
    hairpin("track", "import", folder / "long.csv", "--out", track)
    measure("sim", "sim", "--track", track, "--cars", 32, "--laps", 60, "--replay", file)
    print(f"The replay takes {file.stat().st_size / 1e6:.1f} MB")
    for command in ("info", "verify", "export", "export --json"):
        measure(command, "replay", *command.split(), file)
    with Stack(folder / "data", env=environment_with(tracks=str(track.parent))) as stack:
        store_replay(stack, "long", file)
        for path in ("long/laps/1/1", "long/laps/32/5", "long/motion", "long/replay"):
            measure_route(stack, path)
