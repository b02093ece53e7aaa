"""The modes that have no road, on a real server: queues, leaderboards, pages and the garage."""

import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from browser import Browser
from game_client import Client, virtual_display
from pictures import Picture
from players import Player
from programs import BUILD, FAST_CLOCK, FIXTURES, Stack, hairpin, http, wait_for

EVENTS = {
    "rally": ("wasteland", "lakeside"),
    "arena": ("warehouse", "sprint"),
    "slope": ("mountain", "slalom"),
}
FIRST_ROW = (0.45, 0.23, 0.6, 0.27)


def is_white(*colour):
    return min(colour) > 235


class Modes(unittest.TestCase):
    is_long = True

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copytree(FIXTURES / "track-v2", cls.folder / "tracks" / "shed")
        cls.stack = cls.enterClassContext(
            Stack(cls.folder / "data", "--tracks", cls.folder / "tracks", env=FAST_CLOCK)
        )

    def race_without_contact(self, bots, room):
        """On a stage, every car of a field may touch another, and then none of them ranks."""
        host = Player(self.stack.url, "Marshal")
        code = host.ok("POST", "/rooms", {**room, "contact": False, "public": True})["code"]
        host.ok("PATCH", "/group/me", {"spectator": True})
        with ThreadPoolExecutor() as pool:
            report = pool.submit(hairpin, *bots, "--room", code)
            wait_for(
                lambda: sum(each["ready"] for each in host.ok("GET", "/group")["members"]) == 4
            )
            host.ok("POST", "/group/start")
            return report.result()["races"]

    def race_bots(self, mode):
        track, event = EVENTS[mode]
        bots = ("bots", "--server", self.stack.url, "--count", 4, "--latency", 150, "--loss", 5)
        if mode == "rally":
            [race_id] = self.race_without_contact(bots, {"track": track, "event": event})
        else:
            [race_id] = hairpin(*bots, "--mode", mode, "--event", event, "--grid", 8)["races"]
        path = "/api/v1/races/" + race_id
        # The checker takes only idle time, and these races all wait for it.
        wait_for(lambda: self.stack.get(path)["verification"] != "pending", 300)
        race = self.stack.get(path)
        self.assertEqual(race["verification"], "verified")
        self.assertEqual((race["mode"], race["track"], race["event"]), (mode, track, event))
        self.assertEqual(sorted(each["ai"] for each in race["results"]), [False] * 4 + [True] * 4)
        self.assertTrue(all(each["finished"] for each in race["results"]), race)
        return race

    def check_leaderboard(self, race):
        path = f"/leaderboards/{race['track']}?event={race['event']}"
        key, own_key = ("score", "score") if race["goal"] == "score" else ("time_s", "total_s")
        marks = [(each["name"], each[key]) for each in self.stack.get("/api/v1" + path)["entries"]]
        players = [(each["name"], each[own_key]) for each in race["results"] if not each["ai"]]
        # A run with a reset or a missed gate does not rank.
        self.assertTrue(marks and set(marks) <= set(players), (marks, players))
        self.assertEqual(
            [mark for _, mark in marks], [mark for name, mark in players if name in dict(marks)]
        )
        return path, marks[0][0]

    def test_in_each_mode_bots_race_over_a_poor_link_to_a_leaderboard_and_a_replay_that_verifies(
        self,
    ):
        with ThreadPoolExecutor() as pool:
            races = list(pool.map(self.race_bots, EVENTS))
        browser = self.enterContext(Browser(self.stack.url, self.folder / "browser"))
        for race in races:
            with self.subTest(race["mode"]):
                leaderboard, leader = self.check_leaderboard(race)
                replay = self.folder / "race.replay"
                replay.write_bytes(http(f"{self.stack.url}/api/v1/races/{race['id']}/replay")[1])
                self.assertEqual(hairpin("replay", "verify", replay)["outcome"], "verified")
                self.assertIn(leader, browser.open(leaderboard))
                browser.look(race["mode"] + "-board")
                column = "SCORE" if race["goal"] == "score" else "TIME"
                self.assertIn(column, browser.open("/races/" + race["id"]).upper())
                browser.open(f"/races/{race['id']}/replay")
                self.assertGreater(browser.count(".map .checkpoint, .map .road"), 5)
                browser.look(race["mode"] + "-replay")
        self.assertEqual(browser.complaints(), [])
        for each in races[1]["results"]:
            self.assertEqual(each["coins"] > 0, not each["ai"], each)

    def test_two_bots_finish_a_duel_at_150_ms_and_are_rated_and_its_replay_verifies(self):
        options = ("--mode", "duel", "--count", 2, "--latency", 150, "--loss", 5)
        [race_id] = hairpin("bots", "--server", self.stack.url, *options)["races"]
        path = "/api/v1/races/" + race_id
        winner, loser = self.stack.get(path)["results"]
        self.assertEqual((winner["score"], winner["ai"], loser["ai"]), (2, False, False))
        self.assertGreater(winner["rating"]["after"], loser["rating"]["after"])
        replay = self.folder / "duel.replay"
        replay.write_bytes(http(f"{self.stack.url}{path}/replay")[1])
        self.assertEqual(hairpin("replay", "verify", replay)["outcome"], "verified")

        with Browser(self.stack.url, self.folder / "duel-browser") as browser:
            self.assertIn("ROUNDS", browser.open("/races/" + race_id).upper())
            browser.look("duel-race")
            self.assertIn(winner["name"], browser.open("/leaderboards/courtyard"))
            self.assertIn(loser["name"], browser.open(f"/races/{race_id}/replay"))
            browser.look("duel-replay")
            self.assertEqual(browser.complaints(), [])

        with virtual_display() as display:
            with Client(display, "--server", self.stack.url, "--mode", "duel", "--menus") as client:
                client.choose("Leaderboards", "leaderboard")
                wait_for(lambda: Picture(client.screenshot()).share(*FIRST_ROW, is_white) > 0)
                shutil.copy(client.screenshot(), BUILD / "screenshots" / "duel-ratings.png")

    def test_a_room_that_moves_to_the_duel_has_two_seats(self):
        host = Player(self.stack.url, "Host")
        host.ok("POST", "/rooms", {"grid": 6})
        room = host.ok("PATCH", "/group/room", {"track": "courtyard", "grid": 6})["room"]
        self.assertEqual((room["mode"], room["grid"]), ("duel", 2))
        self.assertEqual(host.call("PATCH", "/group/room", {"grid": 1}).status, 400)

    def own_entrant(self, socket):
        while "match" not in (message := socket.receive()):
            self.assertNotIn("error", message)
        match = message["match"]
        return match["settings"]["entrants"][match["seat"]]

    def test_coins_are_spent_once_and_upgrades_count_in_rooms_but_not_in_the_queue(self):
        player = Player(self.stack.url, "Shopper")
        socket = self.enterContext(player.socket())

        def queue():
            socket.send('{"join": {"track": "shed", "grid": 1}}')
            return self.own_entrant(socket)

        def buy(item):
            return player.call("PUT", "/me/garage/" + item).status

        self.assertEqual(player.ok("GET", "/me/garage")["coins"], 0)
        [race] = hairpin("bots", "--server", self.stack.url, "--track", "shed", "--grid", 1)[
            "races"
        ]
        self.stack.sql(
            f"UPDATE race_results SET coins = 2200, player_id = '{player.id}'"
            f" WHERE race_id = '{race}'"
        )
        self.assertEqual([buy("motor-2"), buy("wings"), buy("copper")], [409, 404, 200])
        with ThreadPoolExecutor() as pool:
            statuses = sorted(pool.map(buy, ["motor-1", "tyres-1"] * 2))
        self.assertEqual(statuses, [200, 200, 409, 409])
        garage = player.ok("GET", "/me/garage")
        owned = [each for each in garage["items"] if each["owned"]]
        self.assertEqual(garage["coins"], 2200 - sum(each["price"] for each in owned))

        ranked = queue()
        self.assertEqual((ranked["metallic"], sum(ranked["upgrades"].values())), (True, 0))
        player.ok("POST", "/rooms", {"track": "shed", "grid": 2})
        player.ok("POST", "/group/start")
        self.assertEqual(sum(self.own_entrant(socket)["upgrades"].values()), 1)


if __name__ == "__main__":
    unittest.main()
