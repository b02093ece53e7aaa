"""How a stack comes through the loss of its processes."""

import signal
from collections import Counter
from pathlib import Path
from statistics import median

from failover import race_through
from faults import run_faults
from programs import Stack


def failover(folder: Path) -> None:
    with Stack(folder, "--instances", 2) as stack:
        for how in (signal.SIGKILL, signal.SIGSTOP):
            for _ in range(3):
                report = race_through(stack, how, "--count", 8, "--grid", 16, "--laps", 1)
                results = stack.sql(f"SELECT id FROM races WHERE id = '{report['races'][0]}'")
                print(
                    f"{how.name}: driving again after {report['longest_halt_s']:.2f} s, "
                    f"{report['race_seconds_lost']:.2f} s of race lost, "
                    f"{report['finished']} of 8 finish, {len(results)} result",
                    flush=True,
                )


def faults(folder: Path) -> None:
    outcome = run_faults(folder, seed=1, fewest_kills=50, seconds=600, pause=4)
    print(f"{len(outcome.kills)} kills: {dict(Counter(outcome.kills))}")
    moved = [report for report in outcome.reports if report["longest_halt_s"] > 2]
    print(
        f"{sum(len(report['races']) for report in outcome.reports)} races, each with one result, "
        f"replay and rating change; {len(moved)} moved, losing at most "
        f"{max(report['race_seconds_lost'] for report in outcome.reports):.2f} s; "
        f"longest queue {max(report['queue_seconds_p99'] for report in outcome.reports):.1f} s"
    )
    print("MiB, the median of each quarter of the run:")
    for name, samples in outcome.memory.items():
        quarters = [samples[len(samples) * i // 4 : len(samples) * (i + 1) // 4] for i in range(4)]
        print(f"  {name:14}", *(f"{median(quarter):6.1f}" for quarter in quarters))
