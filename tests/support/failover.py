"""Kills or freezes the instance that runs a race, for the tests and the benchmark."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from programs import Argument, Stack, hairpin, metric, wait_for


def busy_instance(stack: Stack) -> Any:
    """Waits until a race is a few seconds past its green light, and returns its instance."""
    [instance] = wait_for(
        lambda: [each for each in stack.processes("race-instance") if each["races"]]
    )
    time.sleep(6)
    return instance


def race_through(stack: Stack, how: signal.Signals, *options: Argument) -> Any:
    """Races bots, signals their instance, and returns their report.

    A stopped instance is resumed once the race has moved to another.
    """
    [matchmaking] = stack.processes("matchmaking")
    moved_before = metric(matchmaking["admin_url"], "hairpin_races_moved_total")
    with ThreadPoolExecutor() as pool:
        bots = pool.submit(hairpin, "bots", "--server", stack.url, *options)
        instance = busy_instance(stack)
        os.kill(instance["pid"], how)
        try:
            wait_for(
                lambda: metric(matchmaking["admin_url"], "hairpin_races_moved_total") > moved_before
            )
            time.sleep(3)
        finally:
            if how == signal.SIGSTOP:
                os.kill(instance["pid"], signal.SIGCONT)
        return bots.result()
