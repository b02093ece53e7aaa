"""What each process of a stack spends on races, from the players' sign-in to the stored result."""

import os
import time
from collections import Counter
from pathlib import Path

from programs import Stack, family_of, hairpin, wait_for

RACES, PLAYERS = 20, 16


def usage(stack: Stack) -> Counter[str]:
    """Each process's CPU time so far in ms, children included, and some data sizes in kB."""
    used: Counter[str] = Counter()
    for process in stack.processes():
        for pid in family_of(process["pid"]):
            stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            used[process["name"]] += sum(map(int, stat[11:15])) * 1000 // os.sysconf("SC_CLK_TCK")
    received = next(line for line in stack.redis("INFO", "stats") if "total_net_input" in line)
    used["kB into Redis"] = int(received.split(":")[1]) // 1000
    used["kB of database"] = (
        int(stack.sql("SELECT pg_database_size(current_database())")[0]) // 1000
    )
    stored = stack.sql("SELECT coalesce(sum(length(recording)), 0) FROM recordings")
    used["kB of replay"] = int(stored[0]) // 1000
    return used


def sizing(folder: Path) -> None:
    with Stack(folder) as stack:
        time.sleep(3)
        before = usage(stack)
        time.sleep(20)
        start, began = usage(stack), time.monotonic()
        idle = {name: (start[name] - before[name]) / 20 for name in start}
        options = f"--light --track marten-park --laps 1 --grid {PLAYERS} --count {RACES * PLAYERS}"
        report = hairpin("bots", "--server", stack.url, *options.split())
        assert len(report["races"]) == RACES, report
        wait_for(lambda: not stack.sql("SELECT 1 FROM races WHERE verification = 'pending'"))
        end, seconds = usage(stack), time.monotonic() - began
        checked = stack.sql("SELECT count(*) FROM races WHERE verification = 'verified'")[0]
    print(f"{RACES} races of {PLAYERS} in {seconds:.0f} s, {checked} checked. Above idle, each:")
    for name in start:
        print(f"  {name:16}{(end[name] - start[name] - idle[name] * seconds) / RACES:8.0f}")
