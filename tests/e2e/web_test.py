"""The web pages in headless Chromium, after a real race."""

import json
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from browser import Browser
from players import segment
from game_client import Client, virtual_display
from programs import ENVIRONMENT, Stack, hairpin, wait_for
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

NAME = "<b>Zoë</b>'李"


class WebPages(unittest.TestCase):
    is_long = True

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # The race then starts when its grid is full, however long the game takes to start.
        patient = {**ENVIRONMENT, "HAIRPIN_GATHER_MS": "600000"}
        self.stack = self.enterContext(Stack(self.folder / "data", env=patient))
        self.browser = self.enterContext(Browser(self.stack.url, self.folder / "browser"))

    def check_empty_pages(self):
        self.assertIn("No race has finished yet", self.browser.open("/"))
        self.browser.look("empty")
        self.assertIn("No times yet", self.browser.open("/leaderboards/proving-ground"))
        for path in (
            "/players/nobody",
            "/races/none",
            "/races/none/replay",
            "/leaderboards/nowhere",
        ):
            self.assertIn("Not found", self.browser.open(path))

    def race(self):
        settings = self.folder / ".config/hairpin/settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"version": 1, "name": NAME}))
        server = ("--server", self.stack.url, "--laps", 2)
        with virtual_display() as display, ThreadPoolExecutor() as pool:
            bots = pool.submit(hairpin, "bots", *server, "--count", 7)
            with Client(
                {**display, "HOME": str(self.folder)},
                *server,
                "--autopilot",
                "--quality",
                "low",
                "--size",
                "160x120",
            ) as client:
                client.expect("Screen: race")
                wait_for(lambda: NAME in self.browser.open("/"))
                self.browser.look("live")
                self.browser.find(".tiles a").click()
                self.assertIn("at the flag", self.browser.loaded("/races/"))
                client.expect("Screen: results")
                [race] = bots.result()["races"]
        wait_for(lambda: self.browser.count("table"))
        wait_for(lambda: self.stack.get("/api/v1/races/" + race)["verification"] == "verified")
        return self.stack.get("/api/v1/races/" + race)

    def check_lap_chart_with_passes(self):
        results = [
            {"grid": 1, "laps_s": [30, 35, 20]},
            {"grid": 2, "laps_s": [31, 25, 30]},
            {"grid": 3, "laps_s": [29]},
        ]
        script = """
            const [race, done] = arguments;
            import("/static/race_page.js").then(({ placesByLap }) => done(
              race.results.map((result) => placesByLap(race, result).map((point) => point[1]))));
        """
        places = self.browser.driver.execute_async_script(script, {"results": results})
        self.assertEqual(places, [[1, 2, 2, 1], [2, 3, 1, 2], [3, 1]])

    def check_replay(self, race):
        self.assertIn(NAME, self.browser.loaded("/replay"))
        own = next(result for result in race["results"] if result["name"] == NAME)
        path = self.stack.get(f"/api/v1/races/{race['id']}/motion")["racers"][own["grid"] - 1]
        row = next(
            each
            for each in self.browser.driver.find_elements(By.CSS_SELECTOR, ".order button")
            if NAME in each.text
        )
        row.send_keys(Keys.ENTER)
        self.browser.find("#scrubber").send_keys(Keys.ARROW_RIGHT * 150)
        self.assertEqual(self.browser.find("output").text, "0:15.0")
        x, y = (
            float(word)
            for word in self.browser.find(".car.chosen")
            .get_attribute("transform")[10:]
            .split(")")[0]
            .split()
        )
        self.assertAlmostEqual(x, path["points"][300], 3)
        self.assertAlmostEqual(-y, path["points"][301], 3)
        self.assertIn(f"{path['speed_mps'][150] * 3.6:.0f} km/h", row.text)

        self.browser.find("#distance").send_keys(Keys.END)
        first, second = (
            float(
                self.browser.driver.execute_script(
                    "return arguments[0].selectedOptions[0].text", each
                ).rpartition(":")[2]
            )
            for each in self.browser.driver.find_elements(
                By.CSS_SELECTOR, ".card label.grow select"
            )
        )
        self.assertAlmostEqual(
            float(self.browser.find("#gap").text.split()[-3]), abs(second - first), delta=0.03
        )
        self.browser.find("#distance").send_keys(Keys.PAGE_DOWN * 6)
        self.assertEqual(
            (
                self.browser.count("#comparison .map polyline[stroke]"),
                self.browser.count("#comparison .chart polyline"),
            ),
            (2, 3),
        )
        self.browser.look("replay")

        self.browser.find("#speed").send_keys("8")
        self.browser.find(".play").send_keys(Keys.SPACE)
        wait_for(lambda: self.browser.find(".play").text == "Play", 25)
        self.assertGreater(
            float(self.browser.find("#scrubber").get_attribute("value")), own["total_s"] - 0.2
        )

    def test_every_page_before_and_after_a_race(self):
        self.check_empty_pages()
        race = self.race()

        self.assertIn(NAME, self.browser.open("/"))
        self.browser.look("home")
        self.browser.open("/leaderboards")
        wait_for(lambda: " by " in self.browser.find("main").text)
        self.browser.look("tracks")
        self.assertIn(
            NAME, self.browser.open("/leaderboards/proving-ground?around=" + segment(NAME))
        )
        self.assertIn(NAME, self.browser.find("tr[aria-current]").text)
        self.assertEqual(
            self.browser.count("[aria-label=Verified]"), self.browser.count("tbody tr")
        )
        self.browser.look("board")

        self.browser.find("#find-player input").send_keys(NAME.upper(), Keys.ENTER)
        self.assertIn(NAME, self.browser.loaded("/players/"))
        self.assertEqual(self.browser.driver.title, NAME + " · Hairpin")
        wait_for(lambda: self.browser.count(".chart circle") == 2)
        self.browser.look("player")

        self.assertIn("Verified", self.browser.open("/races/" + race["id"]))
        wait_for(lambda: self.browser.count(".chart polyline") == 8)
        self.browser.look("race")
        self.check_lap_chart_with_passes()
        self.browser.find("a.primary").send_keys(Keys.ENTER)
        self.check_replay(race)
        self.assertEqual(self.browser.complaints(), [])

        script = "try { document.body.innerHTML = '<b>'; } catch (error) { return error.message; }"
        self.assertIn("TrustedHTML", self.browser.driver.execute_script(script))


if __name__ == "__main__":
    unittest.main()
