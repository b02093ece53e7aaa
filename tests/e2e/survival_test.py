"""A race outlives its instance: killed, paused, drained or handed over."""

import json
import os
import signal
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from failover import busy_instance, race_through
from players import Player, ring_tracks
from programs import (
    BIN,
    Stack,
    environment_with,
    hairpin,
    http,
    is_ready,
    metric,
    paused,
    run,
    wait_for,
)

RACE = ("--track", "ring", "--count", 3, "--grid", 4, "--laps", 2)


class Survival(unittest.TestCase):
    is_long = True

    def start(self, instances, **settings):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = ("--instances", instances, "--tracks", ring_tracks(self.data))
        self.stack = self.enterContext(Stack(self.data, *options, env=environment_with(**settings)))
        self.pool = self.enterContext(ThreadPoolExecutor())

    def bots(self):
        return self.pool.submit(hairpin, "bots", "--server", self.stack.url, *RACE)

    def total(self, service, name):
        return sum(metric(each["admin_url"], name) for each in self.stack.processes(service))

    def check_whole(self, report):
        """One result, one rating change each, and a replay that verifies."""
        [race] = report["races"]
        self.assertEqual(report["finished"], 3)
        wait_for(lambda: self.stack.get("/api/v1/races/" + race)["verification"] == "verified")
        [stored] = self.stack.get("/api/v1/results")["races"]
        self.assertEqual([len(result["laps_s"]) for result in stored["results"]], [2] * 4)
        self.assertEqual(
            [each["races"] for each in self.stack.get("/api/v1/ratings")["ratings"]], [1] * 3
        )
        self.assertEqual(self.stack.redis("KEYS", "recording:*"), [])
        return race

    def test_after_a_kill_the_race_goes_on_from_its_last_second(self):
        self.start(2)
        report = race_through(self.stack, signal.SIGKILL, *RACE)
        race = self.check_whole(report)
        self.assertLessEqual(report["race_seconds_lost"], 2)
        self.assertGreater(report["longest_halt_s"], 2, "The countdown.")

        lines = [
            json.loads(line)
            for log in self.data.glob("logs/*.log")
            if log.stem not in ("postgres", "redis")
            for line in log.read_text().splitlines()
        ]
        self.assertEqual(
            {line["service"] for line in lines if line.get("race") == race},
            {"gateway", "matchmaking", "race-instance", "leaderboard"},
        )

    def test_an_instance_that_was_only_paused_is_fenced_off(self):
        self.start(2)
        report = race_through(self.stack, signal.SIGSTOP, *RACE)
        self.check_whole(report)
        self.assertLessEqual(report["race_seconds_lost"], 2)
        self.assertEqual(self.total("race-instance", "hairpin_races_fenced_total"), 1)
        self.assertEqual(
            sum(log.read_text().count("The race is over") for log in self.data.glob("logs/race-*")),
            1,
        )

    def test_a_race_stays_put_while_redis_is_away_and_can_still_move_after_redis_lost_it(self):
        self.start(2)
        bots = self.bots()
        instance = busy_instance(self.stack)
        with paused(self.stack.processes("redis")[0]["pid"]):
            time.sleep(2.5)
        self.stack.redis("FLUSHALL")
        wait_for(lambda: self.stack.redis("KEYS", "recording:*"))
        time.sleep(1)
        self.assertEqual(self.total("matchmaking", "hairpin_races_moved_total"), 0)
        os.kill(instance["pid"], signal.SIGKILL)
        self.check_whole(bots.result())

    def test_with_no_instance_free_it_waits_and_then_ends_unranked_with_a_message(self):
        self.start(1, rescue_seconds="3")
        bots = self.pool.submit(run, BIN / "hairpin", "bots", "--server", self.stack.url, *RACE)
        with paused(busy_instance(self.stack)["pid"]):
            self.assertIn(
                "no other could take over. The race does not count.", bots.result().stderr
            )
        wait_for(lambda: self.total("race-instance", "hairpin_races_fenced_total") == 1)
        wait_for(lambda: self.stack.races_running() == 0)
        self.assertEqual(self.stack.get("/api/v1/results")["races"], [])

    def drain(self, grace_seconds):
        """SIGTERM in mid-race to a second instance, while the first is kept out of the way."""
        self.start(1)
        replica = self.enterContext(
            self.stack.replica(
                "race-instance", udp_listen="127.0.0.1:0", grace_seconds=grace_seconds
            )
        )
        with paused(self.stack.processes("race-instance")[0]["pid"]):
            wait_for(
                lambda: [each["capacity"] for each in self.stack.get("/api/v1/regions")["regions"]]
                == [64]
            )
            bots = self.bots()
            wait_for(lambda: metric(replica.admin_url, "hairpin_players") == 3)
            time.sleep(4)
            replica.process.terminate()
            wait_for(lambda: not is_ready(replica.admin_url))
        return replica, bots

    def test_on_sigterm_it_refuses_new_races_finishes_its_own_and_exits_0(self):
        replica, bots = self.drain("600")
        self.assertIn(b"draining", http(replica.admin_url + "/readyz")[1])
        for _ in range(3):
            with Player(self.stack.url, "Newcomer").socket() as socket:
                socket.send('{"join": {"track": "ring", "grid": 1}}')
                self.assertEqual(
                    [socket.expect("match")["port"]], self.stack.report["ports"]["udp"]
                )
        self.assertEqual(replica.process.wait(120), 0)
        wait_for(lambda: self.stack.get("/api/v1/results")["races"])
        self.assertEqual(bots.result()["finished"], 3)
        self.assertEqual(self.total("matchmaking", "hairpin_races_moved_total"), 0)

    def test_with_a_short_grace_it_hands_its_race_over_with_nothing_lost(self):
        replica, bots = self.drain("1")
        self.assertEqual(replica.process.wait(20), 0)
        self.check_whole(bots.result())
        self.assertEqual(bots.result()["race_seconds_lost"], 0)
        self.assertEqual(self.total("matchmaking", "hairpin_races_moved_total"), 1)


if __name__ == "__main__":
    unittest.main()
