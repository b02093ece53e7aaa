"""The web pages in headless Chromium, after a real race. Screenshots land in build/screenshots."""

import json
import os
import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from players import segment
from game_client import Client, virtual_display
from programs import BUILD, ENVIRONMENT, Stack, hairpin, wait_for
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

NAME = "<b>Zoë</b>'李"
SCREENSHOTS = BUILD / "screenshots"
WIDTHS = {"desktop": 1280, "phone": 375}


def start_browser(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    quiet = "gpu quic background-networking component-update sync dev-shm-usage".split()
    for flag in [
        "headless",
        "hide-scrollbars",
        "no-first-run",
        "no-proxy-server",
        f"user-data-dir={profile}",
    ] + ["disable-" + each for each in quiet]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.ignore_local_proxy_environment_variables()
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class WebPages(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # The race then starts when its grid is full, however long the game takes to start.
        patient = {**ENVIRONMENT, "HAIRPIN_GATHER_MS": "600000"}
        self.stack = self.enterContext(Stack(self.folder / "data", env=patient))
        self.browser = self.enterContext(start_browser(self.folder / "browser"))
        SCREENSHOTS.mkdir(exist_ok=True)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def loaded(self, path=""):
        """The page's text, once it has come."""
        wait_for(
            lambda: path in self.browser.current_url and self.count("main:not([aria-busy]) h1")
        )
        self.assertEqual(self.count("main b"), 0, "A name became markup.")
        return self.find("main").text

    def open(self, path):
        self.browser.get(self.stack.url + path)
        return self.loaded()

    def look(self, name):
        for device, width in WIDTHS.items():
            for _ in range(2):  # The second time, at the height that this width gives.
                height = self.browser.execute_script(
                    "const last = document.querySelector('main').lastChild;"
                    "return Math.ceil(last.getBoundingClientRect().bottom + scrollY)"
                )
                metrics = {
                    "width": width,
                    "height": height + 100,
                    "deviceScaleFactor": 1,
                    "mobile": False,
                }
                self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
                self.browser.execute_async_script(
                    "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
                )
            self.browser.save_screenshot(str(SCREENSHOTS / f"web-{name}-{device}.png"))
            self.assertLessEqual(
                self.browser.execute_script("return document.documentElement.scrollWidth"),
                width,
                name,
            )

    def complaints(self):
        return [
            entry["message"]
            for entry in self.browser.get_log("browser")
            if "404 (Not Found)" not in entry["message"]
        ]

    def check_empty_pages(self):
        self.assertIn("No race has finished yet", self.open("/"))
        self.look("empty")
        self.assertIn("No times yet", self.open("/leaderboards/proving-ground"))
        for path in (
            "/players/nobody",
            "/races/none",
            "/races/none/replay",
            "/leaderboards/nowhere",
        ):
            self.assertIn("Not found", self.open(path))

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
                wait_for(lambda: NAME in self.open("/"))
                self.look("live")
                self.find(".tiles a").click()
                self.assertIn("at the flag", self.loaded("/races/"))
                client.expect("Screen: results")
                [race] = bots.result()["races"]
        wait_for(lambda: self.count("table"))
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
        places = self.browser.execute_async_script(script, {"results": results})
        self.assertEqual(places, [[1, 2, 2, 1], [2, 3, 1, 2], [3, 1]])

    def check_replay(self, race):
        self.assertIn(NAME, self.loaded("/replay"))
        own = next(result for result in race["results"] if result["name"] == NAME)
        path = self.stack.get(f"/api/v1/races/{race['id']}/motion")["racers"][own["grid"] - 1]
        row = next(
            each
            for each in self.browser.find_elements(By.CSS_SELECTOR, ".order button")
            if NAME in each.text
        )
        row.send_keys(Keys.ENTER)
        self.find("#scrubber").send_keys(Keys.ARROW_RIGHT * 150)
        self.assertEqual(self.find("output").text, "0:15.0")
        x, y = (
            float(word)
            for word in self.find(".car.chosen")
            .get_attribute("transform")[10:]
            .split(")")[0]
            .split()
        )
        self.assertAlmostEqual(x, path["points"][300], 3)
        self.assertAlmostEqual(-y, path["points"][301], 3)
        self.assertIn(f"{path['speed_mps'][150] * 3.6:.0f} km/h", row.text)

        self.find("#distance").send_keys(Keys.END)
        first, second = (
            float(
                self.browser.execute_script(
                    "return arguments[0].selectedOptions[0].text", each
                ).rpartition(":")[2]
            )
            for each in self.browser.find_elements(By.CSS_SELECTOR, ".card label.grow select")
        )
        self.assertAlmostEqual(
            float(self.find("#gap").text.split()[-3]), abs(second - first), delta=0.03
        )
        self.find("#distance").send_keys(Keys.PAGE_DOWN * 6)
        self.assertEqual(
            (
                self.count("#comparison .map polyline[stroke]"),
                self.count("#comparison .chart polyline"),
            ),
            (2, 3),
        )
        self.look("replay")

        self.find("#speed").send_keys("8")
        self.find(".play").send_keys(Keys.SPACE)
        wait_for(lambda: self.find(".play").text == "Play", 25)
        self.assertGreater(
            float(self.find("#scrubber").get_attribute("value")), own["total_s"] - 0.2
        )

    def test_every_page_before_and_after_a_race(self):
        self.check_empty_pages()
        race = self.race()

        self.assertIn(NAME, self.open("/"))
        self.look("home")
        self.open("/leaderboards")
        wait_for(lambda: " by " in self.find("main").text)
        self.look("tracks")
        self.assertIn(NAME, self.open("/leaderboards/proving-ground?around=" + segment(NAME)))
        self.assertIn(NAME, self.find("tr[aria-current]").text)
        self.assertEqual(self.count("[aria-label=Verified]"), self.count("tbody tr"))
        self.look("board")

        self.find("#find-player input").send_keys(NAME.upper(), Keys.ENTER)
        self.assertIn(NAME, self.loaded("/players/"))
        self.assertEqual(self.browser.title, NAME + " · Hairpin")
        wait_for(lambda: self.count(".chart circle") == 2)
        self.look("player")

        self.assertIn("Verified", self.open("/races/" + race["id"]))
        wait_for(lambda: self.count(".chart polyline") == 8)
        self.look("race")
        self.check_lap_chart_with_passes()
        self.find("a.primary").send_keys(Keys.ENTER)
        self.check_replay(race)
        self.assertEqual(self.complaints(), [])

        script = "try { document.body.innerHTML = '<b>'; } catch (error) { return error.message; }"
        self.assertIn("TrustedHTML", self.browser.execute_script(script))


if __name__ == "__main__":
    unittest.main()
