"""The daily track and medals, through the API, the web pages and the game."""

import json
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from browser import SCREENSHOTS, Browser
from game_client import Client, virtual_display
from players import ring_tracks
from programs import FAST_CLOCK, Stack, hairpin, wait_for

MEDALS = ["author", "gold", "silver", "bronze"]
SETTINGS = ".config/hairpin/settings.json"


def write_settings(home, **settings):
    (home / SETTINGS).parent.mkdir(parents=True)
    (home / SETTINGS).write_text(json.dumps({"version": 1, **settings}))


class Daily(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.data = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.stack = cls.enterClassContext(
            Stack(cls.data, "--tracks", ring_tracks(cls.data), env=FAST_CLOCK)
        )
        cls.first_answer = cls.stack.get("/api/v1/daily")
        # The ring has the shortest lap, so it is made the track of yesterday, today and tomorrow.
        wait_for(lambda: cls.stack.get("/api/v1/medals/ring")["state"] == "ready")
        cls.stack.sql(
            """
            WITH today AS (DELETE FROM daily_tracks RETURNING day)
            INSERT INTO daily_tracks SELECT day + shift, name, id
            FROM today, generate_series(-1, 1) AS shift,
                 medal_sets JOIN track_names ON hash = track_hash WHERE name = 'ring'
            """
        )
        hairpin("bots", "--server", cls.stack.url, *"--track ring --count 1 --grid 1".split())
        cls.daily = wait_for(lambda: (day := cls.stack.get("/api/v1/daily"))["total"] and day)

    def test_a_new_server_answers_with_a_track_and_its_medals_in_order(self):
        tracks = [track["name"] for track in self.stack.get("/api/v1/tracks")["tracks"]]
        self.assertIn(self.first_answer["track"], tracks)
        times = [self.first_answer["medals_s"][medal] for medal in MEDALS]
        self.assertEqual(times, sorted(set(times)))

    def test_a_lap_wins_its_medal_on_the_board_and_on_the_players_page(self):
        [entry] = self.daily["entries"]
        won = next(medal for medal in MEDALS if entry["time_s"] <= self.daily["medals_s"][medal])
        self.assertEqual(entry["medal"], won)
        progress = self.stack.get("/api/v1/players/Bot%201/medals")
        self.assertEqual(progress["medals"], {medal: int(medal == won) for medal in MEDALS})
        self.assertEqual(progress["streak"]["current"], 1)

        with Browser(self.stack.url, self.data / "profile") as browser:
            self.assertIn("Bot 1", browser.open("/daily"))
            browser.look("daily")
            gold = f"{self.daily['medals_s']['gold']:.3f}"
            self.assertIn(gold, browser.open("/leaderboards/ring"))
            self.assertIn("a streak of 1 day", browser.open("/players/Bot%201"))
            browser.look("medals")
            self.assertEqual(browser.complaints(), [])

    def test_the_game_shows_the_day_and_races_a_medals_ghost(self):
        display = self.enterContext(virtual_display())
        client = self.enterContext(Client(display, "--server", self.stack.url, "--menus"))
        client.choose("Daily track", "daily")
        client.go_to("1 Bot 1")
        SCREENSHOTS.mkdir(exist_ok=True)
        shutil.copy(client.screenshot(), SCREENSHOTS / "daily.png")
        client.choose("Gold medal: ", "form")
        client.choose("Race the ghost", "race")
        [race] = wait_for(lambda: self.stack.get("/api/v1/races")["races"])
        self.assertEqual((race["track"], race["mode"]), ("ring", "time-trial"))

    def test_the_players_lap_is_on_the_board_when_they_leave_and_follows_them_elsewhere(self):
        display = self.enterContext(virtual_display())
        first, second = self.data / "first", self.data / "second"
        options = ("--server", self.stack.url, "--menus")
        write_settings(first, name="Ada")
        with Client({**display, "HOME": str(first)}, *options, "--autopilot") as client:
            client.choose("Daily track", "daily")
            # Nothing tells when a lap has been driven, so each try is longer than the last.
            for seconds in (4, 15, 60):
                stored = self.stack.sql("SELECT count(*) FROM races")
                client.choose("Drive", "race")
                time.sleep(seconds)
                client.back("paused")
                client.choose("Leave the race", "daily")
                wait_for(lambda: self.stack.sql("SELECT count(*) FROM races") != stored)
                if own := [row for row in self.entries() if row["name"] == "Ada"]:
                    break
            client.go_to(f"{own[0]['rank']} Ada")
            SCREENSHOTS.mkdir(exist_ok=True)
            shutil.copy(client.screenshot(), SCREENSHOTS / "daily-driven.png")

        # The second machine has only the sign-in, which an autopilot keeps under a key of its own.
        [(key, token)] = json.loads((first / SETTINGS).read_text())["tokens"].items()
        write_settings(second, name="Ada", tokens={key.replace(" autopilot ", " player "): token})
        with Client({**display, "HOME": str(second)}, *options) as client:
            client.choose("Daily track", "daily")
            client.go_to(f"{own[0]['rank']} Ada")
            client.choose("Drive", "race")
            [lap] = wait_for(lambda: list(second.rglob("*-dry.lap")))
            time_ms = int.from_bytes(lap.read_bytes()[46:50], "little")
            self.assertEqual(time_ms, round(own[0]["time_s"] * 1000))
            shutil.copy(client.screenshot(), SCREENSHOTS / "best-from-server.png")

    def entries(self):
        return self.stack.get("/api/v1/daily")["entries"]


if __name__ == "__main__":
    unittest.main()
