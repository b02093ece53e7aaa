"""Leaderboards of like laps, and what becomes of a time that fails its check."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from browser import SCREENSHOTS, Browser
from game_client import Client, virtual_display
from players import ring_tracks
from programs import BIN, FAST_CLOCK, ROOT, Stack, hairpin, metric, run, wait_for
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

LEADERBOARD = "/leaderboards/ring"

# Copies the first lap to a leaderboard of physics 2, and as a towed lap to a wet one.
ADD_OTHER_LEADERBOARDS = """
    WITH made AS (
      INSERT INTO boards (track_hash, event, physics_version, car, season, car_hash, conditions)
      SELECT track_hash, event, 2, car, '', '', '' FROM boards WHERE id = 1 UNION ALL
      SELECT track_hash, event, physics_version, car, '', '{car_hash}', 'wet'
      FROM boards WHERE id = 1
      RETURNING id, conditions = 'wet' AS wet)
    INSERT INTO best_laps
    SELECT player_id, id, race_id, 22000 * (1 + wet::integer), 0, assists, set_at_ms, wet
    FROM made, best_laps WHERE board_id = 1
"""


def share_with_lighter_gt(folder):
    for name in ("content", "migrations", "web"):
        shutil.copytree(ROOT / name, folder / name)
    file = folder / "content" / "cars" / "gt.json"
    car = json.loads(file.read_text())
    file.write_text(json.dumps({**car, "mass_kg": 0.6 * car["mass_kg"]}))
    return str(folder)


def drive_alone(stack):
    """Returns the id of a bot's race, once it has been verified."""
    options = "--track ring --grid 1 --laps 2".split()
    [race] = hairpin("bots", "--server", stack.url, *options)["races"]
    wait_for(lambda: stack.get("/api/v1/races/" + race)["verification"] == "verified")
    return race


class Leaderboards(unittest.TestCase):
    """One race is in a lighter GT. Its file is then put back, and another is in the real GT."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        options = (cls.folder / "data", "--tracks", ring_tracks(cls.folder))
        share = share_with_lighter_gt(cls.folder / "share")
        with Stack(*options, env={**FAST_CLOCK, "HAIRPIN_SHARE": share}) as stack:
            cls.lighter_race = drive_alone(stack)
            cls.lighter = stack.get("/api/v1" + LEADERBOARD)
        cls.stack = cls.enterClassContext(Stack(*options, env=FAST_CLOCK))
        cls.race = drive_alone(cls.stack)
        cls.stack.sql(ADD_OTHER_LEADERBOARDS.format(car_hash=cls.read()["car_hash"]))
        cls.short_hash = cls.lighter["car_hash"][:6]

    @classmethod
    def read(cls, query=""):
        return cls.stack.get(f"/api/v1{LEADERBOARD}?{query}")

    def races(self, query=""):
        return [entry["race"] for entry in self.read(query)["entries"]]

    def test_the_api_keeps_each_car_weather_and_physics_apart(self):
        current = self.read()
        self.assertEqual(self.races(), [self.race])
        self.assertEqual(current["physics_versions"], [2, current["physics"]])
        self.assertEqual(
            [(each["conditions"], each["current"]) for each in current["leaderboards"]],
            [("wet", True), ("dry", True), ("dry", False), ("", False)],
        )
        lighter = self.read("car_hash=" + current["leaderboards"][2]["car_hash"])
        self.assertEqual(lighter["entries"], self.lighter["entries"])
        self.assertEqual((self.lighter["current"], lighter["current"]), (True, False))
        for query, expected in (("conditions=wet", (44, True)), ("physics=2", (22, False))):
            [entry] = self.read(query)["entries"]
            self.assertEqual((entry["time_s"], entry["towed"]), expected)
            self.assertTrue(entry["verified"])

    def test_the_pages_lead_to_each_leaderboard(self):
        browser = self.enterContext(Browser(self.stack.url, self.folder / "browser"))

        def follow(words, query):
            browser.driver.find_element(By.PARTIAL_LINK_TEXT, words).click()
            return browser.loaded(query)

        self.assertNotIn("Tow", browser.open(LEADERBOARD))
        Select(browser.find("[name=conditions]")).select_by_visible_text("Wet")
        browser.find("main form button").click()
        self.assertRegex(browser.loaded("conditions=wet"), r"(?s)Tow.*0:44\.000")
        browser.look("wet-board")

        self.assertRegex(follow("Physics 2", "physics=2"), r"(?s)mixes dry and wet.*0:22\.000")
        self.assertEqual(browser.count("[aria-label=Verified]"), 1)
        browser.look("earlier-board")
        browser.find("main form button").click()
        self.assertIn("0:22.000", browser.loaded("season="))

        follow(self.short_hash, "car_hash=")
        self.assertIn(self.short_hash, browser.find(".notice").text)
        self.assertEqual(browser.count(f"a[href='/races/{self.lighter_race}']"), 1)
        profile = follow(self.lighter["entries"][0]["name"], "/players/")
        for words in ("Wet", "Tow", "Physics 2", self.short_hash):
            self.assertIn(words, profile)
        browser.look("earlier-bests")
        self.assertEqual(browser.complaints(), [])

    def test_the_game_shows_each_leaderboard(self):
        display = self.enterContext(virtual_display())
        options = ("--server", self.stack.url, "--track", "ring", "--menus")
        client = self.enterContext(Client(display, *options))

        def step_to_first_row(label):
            client.go_to(label)
            client.keys("Right")
            client.expect("^Now: " + label)
            client.go_to("1 ")
            return client.focus

        client.choose("Leaderboards", "leaderboard")
        client.go_to("1 ")
        self.assertRegex(step_to_first_row("CONDITIONS"), r"44\.000, TOW, VERIFIED")
        SCREENSHOTS.mkdir(exist_ok=True)
        shutil.copy(client.screenshot(), SCREENSHOTS / "wet-leaderboard.png")
        step_to_first_row("CONDITIONS")
        self.assertIn(self.lighter["entries"][0]["name"], step_to_first_row("VERSION"))
        self.assertRegex(step_to_first_row("VERSION"), r"22\.000, VERIFIED")

    def test_a_time_that_its_replay_does_not_prove_leaves_and_is_counted(self):
        admin = self.stack.processes("leaderboard")[0]["admin_url"]
        forged, lost = drive_alone(self.stack), drive_alone(self.stack)
        self.assertEqual(len(self.races()), 3)
        self.stack.sql(
            f"""
            UPDATE laps SET time_ms = time_ms - 1 WHERE race_id = '{forged}';
            DELETE FROM recordings WHERE race_id = '{lost}';
            UPDATE races SET verification = 'pending' WHERE id IN ('{forged}', '{lost}')
            """
        )
        wait_for(lambda: metric(admin, "hairpin_verification_failures_total") == 2)
        self.assertEqual(self.races(), [self.race])
        wait_for(lambda: metric(admin, "hairpin_races_withheld") == 1)

        race = self.stack.get("/api/v1/races/" + forged)
        self.assertEqual(race["verification"], "mismatch")
        undo = ("strike", race["results"][0]["name"], "--race", forged, "--undo")
        refused = run(BIN / "hairpin", "operator", *undo, "--data", self.stack.data)
        self.assertIn("does not match its replay", refused.stderr)


if __name__ == "__main__":
    unittest.main()
