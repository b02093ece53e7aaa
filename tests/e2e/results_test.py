"""What the API and the pages show of races that are private, or that not everyone drove."""

import json
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from browser import Browser
from players import Player, ring_tracks
from programs import Stack, hairpin
from stored_races import store_simulated_race

SECRET = "the-private-race"
ALIAS = "what-strangers-get"


class Results(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        tracks = ring_tracks(cls.folder)
        cls.stack = cls.enterClassContext(Stack(cls.folder / "data", "--tracks", tracks))
        cls.ada, cls.bo, cls.cy, cls.stranger = (
            Player(cls.stack.url, name) for name in ("Ada", "Bo", "Cy", "Di")
        )
        store_simulated_race(
            cls.stack, SECRET, "--track", tracks / "ring", "--cars", 3, "--laps", 3
        )
        # Its results are made up below, so it must never be checked.
        cls.stack.sql(
            "UPDATE races SET room = 'ROOMCODE', private = true, verification = 'verified'"
        )
        for position, player, changes in (
            (1, cls.ada, "'dnf', 0.4, 9000, '{9000,0,9500}'"),
            (2, cls.bo, "'dns', 1, 0, '{}'"),
            (3, cls.cy, "'dsq', 0, 0, '{}'"),
        ):
            cls.stack.sql(
                f"""
                INSERT INTO racers VALUES ('{player.id}', '{player.name}') ON CONFLICT DO NOTHING;
                UPDATE race_results SET player_id = '{player.id}', finished = false, total_ms = 0,
                  (status, ai_share, best_lap_ms, lap_ms) = ({changes}) WHERE position = {position}
                """
            )
        car_hash = cls.stack.get("/api/v1/leaderboards/ring")["car_hash"]
        cls.stack.sql(
            f"""
            INSERT INTO boards (track_hash, event, physics_version, car, season, car_hash,
                                conditions)
            SELECT track_hash, event, physics_version, 'gt', '', '{car_hash}', 'dry' FROM races;
            INSERT INTO best_laps
            SELECT '{cls.ada.id}', id, '{SECRET}', 9000, 0, true, 0 FROM boards;
            INSERT INTO laps SELECT '{cls.ada.id}', id, '{SECRET}', 9000, 0, true, 0 FROM boards;
            UPDATE race_results SET alias = '{ALIAS}' WHERE position = 1
            """
        )

    def test_only_its_racers_and_those_with_its_code_or_link_find_a_private_race(self):
        for path in ("/results", "/players/Ada", "/players/Ada/races", "/leaderboards/ring"):
            with self.subTest(path):
                self.assertNotIn(SECRET, json.dumps(self.stack.get("/api/v1" + path)))
                self.assertNotIn(SECRET, json.dumps(self.stranger.ok("GET", path)))
                self.assertIn(SECRET, json.dumps(self.bo.ok("GET", path)))
        self.assertIn(SECRET, json.dumps(self.bo.ok("GET", "/me/export")))
        [race] = self.stack.get("/api/v1/results?code=room-code")["races"]
        unlisted = {"incidents": [], "decisions": [], "original_results": None}
        self.assertEqual({**race, **unlisted}, self.stack.get("/api/v1/races/" + SECRET))
        self.assertTrue(race["private"])
        self.assertNotIn("ROOMCODE", json.dumps(race))
        self.assertEqual(
            [(each["status"], each["ai_share"]) for each in race["results"]],
            [("dnf", 0.4), ("dns", 1), ("dsq", 0)],
        )

    def test_a_stranger_gets_a_ranked_laps_replay_and_ghost_with_no_other_name(self):
        [entry] = self.stranger.ok("GET", "/leaderboards/ring")["entries"]
        race, file = "/races/" + entry["race"], self.folder / "shown.replay"
        file.write_bytes(self.stranger.call("GET", race + "/replay").body)
        self.assertTrue(hairpin("replay", "verify", file)["verified"])
        for results in (hairpin("replay", "info", file), self.stranger.ok("GET", race)):
            names = sorted(each["name"].split()[0] for each in results["results"])
            self.assertEqual(names, ["Ada", "Anonymous", "Anonymous"])

        ghost = self.stranger.call("GET", f"{race}/laps/{entry['grid']}/{entry['lap']}/ghost")
        self.assertNotIn(SECRET, str(ghost.headers))
        file.write_bytes(ghost.body)
        self.assertEqual([r["name"] for r in hairpin("replay", "info", file)["results"]], ["Ada"])
        self.assertEqual(self.stranger.call("GET", race + "/laps/1/4/ghost").status, 404)

    def test_the_operator_strikes_and_restores_a_lap_by_its_alias(self):
        for undo, total in (((), 0), (("--undo",), 1)):
            hairpin("operator", "strike", "Ada", "--race", ALIAS, "--data", self.stack.data, *undo)
            self.assertEqual(self.stack.get("/api/v1/leaderboards/ring")["total"], total)

    def test_heavy_reads_that_come_at_once_are_all_answered(self):
        paths = [f"/api/v1/races/{SECRET}/{part}" for part in ("motion", "laps/1/2", "laps/3/3")]
        with ThreadPoolExecutor(6) as pool:
            answers = list(pool.map(self.stack.get, 2 * paths))
        self.assertEqual(answers[:3], answers[3:])
        self.assertEqual(len(answers[0]["racers"]), 3)

    def test_the_pages_show_who_did_not_drive_and_only_an_alias_of_a_private_race(self):
        browser = self.enterContext(Browser(self.stack.url, self.folder / "browser"))
        page = browser.open("/races/" + SECRET)
        for words in ("Private", "DNF", "DNS", "DSQ", "AI drove 40%", "AI drove 100%"):
            self.assertIn(words, page)
        self.assertNotIn("0:00.000", page)
        browser.look("unfinished")
        self.assertIn("Nobody", browser.open("/?code=ROOMCODE").partition("Recent")[2])
        self.assertIn(SECRET, browser.driver.page_source)
        for path in ("/", "/players/Ada", "/leaderboards/ring"):
            page = browser.open(path)
            self.assertNotIn(SECRET, browser.driver.page_source)
        self.assertIn("0:09.000", page)
        self.assertEqual(browser.count(f"a[href='/races/{ALIAS}']"), 1)
        for path in ("/races/" + ALIAS, f"/races/{ALIAS}/replay"):
            page = browser.open(path)
            for words in ("Ada", "Anonymous", "Other names hidden"):
                self.assertIn(words, page)
            self.assertNotRegex(browser.driver.page_source, rf"\b(Bo|Cy|{SECRET})\b")
        browser.look("alias")
        self.assertEqual(browser.complaints(), [])


if __name__ == "__main__":
    unittest.main()
