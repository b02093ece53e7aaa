"""Quick races and rooms' weekends, with bots for players."""

import json
import os
import signal
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from players import Player, ring_tracks
from programs import Stack, environment_with, hairpin, wait_for

SESSIONS = [
    {"kind": "practice", "minutes": 0.3},
    {"kind": "qualifying", "minutes": 0.6},
    {"kind": "race", "laps": 4, "grid": "qualifying"},
]


class WeekendCase(unittest.TestCase):
    is_long = True

    def start(self, *options, **settings):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = (*options, "--tracks", ring_tracks(data))
        self.pool = self.enterContext(ThreadPoolExecutor())
        self.stack = self.enterContext(Stack(data, *options, env=environment_with(**settings)))

    def bots(self, *options):
        return self.pool.submit(hairpin, "bots", "--server", self.stack.url, *options)

    def verified(self, race):
        path = "/api/v1/races/" + race
        wait_for(lambda: self.stack.get(path)["verification"] != "pending")
        stored = self.stack.get(path)
        self.assertIn(stored["verification"], ("verified", "unchecked"))
        return stored

    def check_grid(self, qualifying, race):
        """Those who set a time start in the order of their times, ahead of the rest."""
        times = {row["name"]: row["best_lap_s"] for row in qualifying["results"] if row["finished"]}
        grid = [row["name"] for row in sorted(race["results"], key=lambda row: row["grid"])]
        in_order = [times.get(name, 1e9) for name in grid]
        self.assertEqual(in_order, sorted(in_order))
        return times


class QuickRace(WeekendCase):
    def test_bots_that_come_one_by_one_qualify_together_and_share_one_race(self):
        self.start(rotation="ring", quick_qualifying_seconds="40", quick_race_metres="1")
        report = self.bots("--quick", "--count", 4, "--stagger", 3).result()
        qualifying, race = map(self.verified, report["races"])
        self.assertEqual((qualifying["session"], race["session"]), ("qualifying", "race"))
        self.assertEqual(sum(not row["ai"] for row in race["results"]), 4)
        self.assertEqual(len(race["results"]), 8)
        self.assertLessEqual({"Bot 1", "Bot 4"}, set(self.check_grid(qualifying, race)))
        self.assertEqual(report["finished"], 4)
        ratings = self.stack.get("/api/v1/ratings")["ratings"]
        self.assertEqual([each["races"] for each in ratings], [1] * 4)
        self.assertEqual(self.stack.get("/api/v1/players/Bot%201")["races"], 1)
        self.assertEqual(self.stack.redis("EXISTS", "quick", "weekends"), ["0"])

    def test_a_party_goes_together_starts_at_once_and_is_a_party_again_afterwards(self):
        self.start(rotation="ring")
        host, friend, late = (Player(self.stack.url, name) for name in ("Ada", "Bo", "Cy"))
        code = host.ok("POST", "/parties")["code"]
        friend.ok("PUT", "/group", {"code": code})
        with host.socket() as first, friend.socket() as second, late.socket() as third:
            first.send(json.dumps({"join": {"quick": True}}))
            qualifying = first.expect("match")
            self.assertEqual(second.expect("match")["race"], qualifying["race"])
            self.assertEqual(host.call("POST", "/group/restart").status, 403)
            for player in (host, friend):
                player.ok("POST", "/group/skip")
            race = first.expect("match")
            self.assertEqual(race["settings"]["session"]["kind"], "race")
            third.send(json.dumps({"join": {"quick": True}}))
            watching = third.expect("match")
            self.assertEqual((watching["race"], watching["spectator"]), (race["race"], True))
            third.send(json.dumps({"leave": {}}))
            self.assertEqual(third.expect("left")["code"], "asked")
        for player in (host, friend):
            player.ok("DELETE", "/group")
        party = host.ok("GET", "/group")
        self.assertEqual((party["code"], len(party["members"])), (code, 2))
        self.assertEqual(late.call("GET", "/group").status, 404)
        self.assertEqual(self.stack.get("/api/v1/races")["races"], [], "It ends with its group.")


class RoomWeekend(WeekendCase):
    def drive_through_kills(self, *names):
        """Kills every process with one of these names, once in each session."""
        self.start("--instances", 1, account_rate="1000")
        host = Player(self.stack.url, "Host")
        code = host.ok("POST", "/rooms", {"track": "ring", "grid": 3, "sessions": SESSIONS})["code"]
        host.ok("PATCH", "/group/me", {"spectator": True})
        # A slow link keeps the race to real time, so that the kills fall inside it.
        bots = self.bots("--room", code, "--count", 2, "--latency", 10)

        def group():
            try:
                reply = host.call("GET", "/group")
            except OSError:
                return {}
            return reply.json() if reply.status == 200 else {}

        def is_placed(session):
            weekend = group().get("weekend") or {}
            return weekend.get("session") == session and weekend["races"]

        wait_for(lambda: sum(each["ready"] for each in group()["members"]) == 2)
        host.ok("POST", "/group/start")
        delays = (0, 10, 5)  # As the seats are being given out, and then while they drive.
        for session in (1, 2, 3):
            wait_for(lambda: is_placed(session), 120)
            time.sleep(delays[session - 1])
            for victim in self.stack.processes():
                if victim["name"] in names:
                    os.kill(victim["pid"], signal.SIGKILL)
        # Asking after the group is what keeps the host in it.
        wait_for(lambda: group() and bots.done(), 240)

        races = bots.result()["races"]
        afterwards = wait_for(group)
        self.assertEqual(afterwards["last_results"][0]["race"], races[2])
        self.assertEqual(afterwards["stopped_because"], "")
        listed = self.stack.get("/api/v1/results?code=" + code)["races"]
        self.assertEqual([each["id"] for each in reversed(listed)], races)
        stored = [self.verified(race) for race in races]
        self.assertEqual([each["session"] for each in stored], [each["kind"] for each in SESSIONS])
        self.check_grid(stored[1], stored[2])

    def test_its_results_do_not_show_a_deleted_player_or_reach_strangers(self):
        self.start()
        host, guest = Player(self.stack.url, "Host"), Player(self.stack.url, "Guest")
        room = {"track": "ring", "ai": False, "public": True, "sessions": SESSIONS}
        guest.ok("PUT", "/group", {"code": host.ok("POST", "/rooms", room)["code"]})
        guest.ok("PATCH", "/group/me", {"ready": True})
        host.ok("POST", "/group/start")
        wait_for(lambda: host.ok("GET", "/group")["weekend"]["races"])
        self.assertEqual(host.call("POST", "/group/start").status, 409)
        guest.ok("DELETE", "/me")
        host.ok("POST", "/group/skip")
        [practice] = wait_for(lambda: host.ok("GET", "/group")["last_results"])
        self.assertEqual({row["name"] for row in practice["results"]}, {"Host", "Deleted player"})
        self.assertEqual(self.stack.get("/api/v1/rooms")["rooms"][0]["last_results"], [])

    def test_it_outlives_its_instance(self):
        self.drive_through_kills("race-instance")

    def test_it_outlives_the_other_services(self):
        self.drive_through_kills("lobby", "matchmaking", "gateway", "leaderboard")

    def test_it_outlives_the_stores(self):
        self.drive_through_kills("redis", "postgres")


if __name__ == "__main__":
    unittest.main()
