"""How quickly the game answers a player, and what it costs when they leave it alone."""

import time
from pathlib import Path
from statistics import median

from drawing import cpu_ms_of
from game_client import Client, virtual_display
from programs import BUILD, hairpin, run

LAUNCHES = 5


def playing(folder: Path) -> None:
    with virtual_display() as display:
        seconds = []
        for launch in range(LAUNCHES):
            start = time.monotonic()
            with Client(
                {**display, "HOME": str(folder / f"home-{launch}")},
                "--offline",
                draws_every_frame=True,
            ) as client:
                client.expect("^Focus: Play")
                seconds.append(time.monotonic() - start)
        print(f"The menu is up in {median(seconds):.2f} s, at worst {max(seconds):.2f}", flush=True)
        with Client(display, "--offline", draws_every_frame=True) as client:
            time.sleep(25)
            before = cpu_ms_of(client.process.pid)
            time.sleep(20)
            print(f"Idle, it takes {(cpu_ms_of(client.process.pid) - before) / 20e3:.1%} of a core")

    replay = folder / "long.replay"
    hairpin("sim", "--track", "larch-valley", "--cars", 32, "--laps", 10, "--replay", replay)
    print(run(BUILD / "tests" / "seek_bench", replay).stdout, end="")
