"""The real client on Xvfb. Its screenshots are kept in build/screenshots, to be looked at."""

import csv
import json
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from pictures import Picture
from players import Player, ring_tracks
from programs import BIN, BUILD, Client, Stack, hairpin, run, virtual_display, wait_for

SCREENSHOTS = BUILD / "screenshots"
SIZE = ("--size", "960x540")


def is_accent(red, green, blue):
    return red > 150 and red > 1.8 * green and red > 1.8 * blue


def is_blue(red, _green, blue):
    return blue > red + 40


def is_line_green(red, green, blue):
    return green > 235 and red < 80 and 120 < blue < 160


def is_white(red, green, blue):
    return min(red, green, blue) > 235


class RealClient(unittest.TestCase):
    def setUp(self):
        self.home = self.enterContext(tempfile.TemporaryDirectory())
        self.display = {**self.enterContext(virtual_display()), "HOME": self.home}
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        SCREENSHOTS.mkdir(exist_ok=True)

    def start(self, *options):
        client = self.enterContext(Client(self.display, *SIZE, *options))
        client.expect("Screen: menu")
        # With no window manager, keys go to the window under the pointer.
        client.xdotool("mousemove", 1000, 600)
        return client

    def look(self, client, name):
        return Picture(Path(shutil.copy(client.screenshot(), SCREENSHOTS / f"{name}.png")))

    def test_from_the_menu_through_an_online_race_to_the_results(self):
        stack = self.enterContext(Stack(self.folder))
        client = self.start("--server", stack.url, "--laps", 1, "--autopilot", "--menus")
        client.keys("Up", "Up", *["BackSpace"] * 5)
        client.xdotool("type", "Ada")
        client.keys("Down", "Down")
        wait_for(lambda: self.look(client, "menu").share(0.06, 0.49, 0.32, 0.54, is_accent) > 0.7)

        client.keys("Return")
        client.expect("Screen: queue")
        client.expect("Screen: race")
        time.sleep(1)
        race = self.look(client, "grid")
        self.assertGreater(race.share(0.25, 0, 0.75, 0.1, lambda r, g, b: b > 170), 0.6, "sky")
        self.assertGreater(
            race.share(0.45, 0.6, 0.55, 0.8, lambda r, g, b: r > 1.5 * b), 0.25, "car"
        )
        self.assertGreater(
            race.share(0.25, 0.8, 0.4, 0.9, lambda *rgb: max(rgb) - min(rgb) < 30), 0.6, "road"
        )
        self.assertGreater(race.share(0.82, 0.05, 0.97, 0.11, is_white), 0.08, "lap time")
        time.sleep(8)
        self.look(client, "race")

        client.expect("Screen: results")
        wait_for(lambda: self.look(client, "results").share(0.25, 0.25, 0.45, 0.7, is_white) > 0.01)
        client.keys("Right", "Return")
        client.expect("Screen: leaderboard")
        wait_for(
            lambda: self.look(client, "leaderboard").share(0.25, 0.34, 0.45, 0.39, is_white) > 0
        )
        client.keys("Escape")
        client.expect("Screen: menu")
        client.keys(*["Up"] * 3, "Return")

        results = stack.get("/api/v1/races/" + client.report()["race"])["results"]
        self.assertEqual(
            [(row["name"], row["finished"]) for row in results if not row["ai"]], [("Ada", True)]
        )
        self.assertEqual(
            stack.get("/api/v1/leaderboards/proving-ground")["entries"][0]["name"], "Ada"
        )
        self.assertEqual([line for line in client.log if line.startswith("Ogre")], [])
        settings = Path(self.home, ".config/hairpin/settings.json")
        self.assertEqual(json.loads(settings.read_text())["name"], "Ada")

    def test_a_restarted_client_gets_its_car_back_while_another_watches(self):
        stack = self.enterContext(Stack(self.folder))
        small = ("--server", stack.url, "--quality", "low", "--size", "320x180")
        with Client(self.display, *small, "--autopilot", "--laps", 2) as first:
            first.expect("Screen: race")
            time.sleep(5)
        [race] = stack.get("/api/v1/races")["races"]
        self.assertEqual(race["players"], ["Guest"])
        again = self.enterContext(Client(self.display, *small, "--autopilot"))
        again.expect("Screen: race")

        elsewhere = {**self.enterContext(virtual_display()), "HOME": str(self.folder / "watcher")}
        with Client(
            elsewhere, "--server", stack.url, *SIZE, "--quality", "low", "--watch", "any"
        ) as watcher:
            watcher.expect("Screen: race")
            watcher.xdotool("mousemove", 640, 360)
            watcher.keys("Right")
            time.sleep(2)
            self.look(watcher, "watching")
            watcher.expect("Screen: results")
            self.assertEqual(watcher.report()["race"], race["id"])

        self.assertEqual(again.report()["race"], race["id"])
        results = stack.get("/api/v1/races/" + race["id"])["results"]
        self.assertEqual([row["finished"] for row in results if not row["ai"]], [True])
        self.assertEqual(len(stack.get("/api/v1/leaderboards/proving-ground")["entries"]), 1)

    def test_a_room_with_chat_and_a_night_race_and_then_an_account(self):
        stack = self.enterContext(Stack(self.folder, "--tracks", ring_tracks(self.folder)))
        host = Player(stack.url, "Grace")
        hosting = self.enterContext(host.socket())
        settings = {"name": "Night laps", "public": True, "track": "ring", "laps": 1, "grid": 3}
        host.ok("POST", "/rooms", {**settings, "time": "23:00"})
        host.ok("POST", "/group/chat", {"text": "One lap, in the dark. Pick a car and ready up."})

        def own_seat():
            return host.ok("GET", "/group")["members"][-1]

        client = self.start("--server", stack.url, "--autopilot", "--menus", "--quality", "low")
        client.keys(*["Down"] * 3, "Return")
        client.expect("Screen: rooms")
        wait_for(lambda: self.look(client, "rooms").share(0.43, 0.19, 0.6, 0.26, is_white) > 0.01)
        client.keys(*["Down"] * 4, "Return")
        client.expect("Screen: group")
        client.keys("Down", "Down")
        client.xdotool("type", "Good luck!")
        client.keys("Return", "Down", "Right", "Down", "Right", *["Up"] * 4, "Return")
        wait_for(lambda: own_seat()["ready"])
        self.assertEqual((own_seat()["car"], own_seat()["colour"]), ("muscle", "#ffc61a"))
        self.assertEqual([hosting.expect("chat")["from"] for _ in range(2)], ["Grace", "Guest"])
        self.look(client, "room")

        host.ok("POST", "/group/start")
        client.expect("Screen: race")
        time.sleep(1)
        night = self.look(client, "night")
        self.assertGreater(night.share(0.3, 0, 0.7, 0.05, lambda *rgb: max(rgb) < 130), 0.8, "sky")
        client.expect("Screen: results")
        client.keys("Return")
        client.expect("Screen: group")
        self.assertFalse(own_seat()["ready"])
        host.ok("DELETE", "/group")
        wait_for(lambda: stack.get("/api/v1/rooms")["rooms"][0]["members"][0]["host"])
        self.look(client, "hosting")
        client.keys(*["Down"] * 8, "Right")
        wait_for(lambda: stack.get("/api/v1/rooms")["rooms"][0]["room"]["laps"] == 2)
        client.keys("Escape", "Return")
        client.expect("Screen: rooms")
        client.keys("Escape")
        client.expect("Screen: menu")

        client.keys(*["Down"] * 6, "Return")
        client.expect("Screen: account")
        wait_for(lambda: self.look(client, "account").share(0.43, 0.09, 0.6, 0.16, is_white) > 0.01)
        client.keys("Down", "Return")
        client.expect("Screen: form")
        client.xdotool("type", "correct horse\rcorrect horse\r")
        self.look(client, "password")
        client.keys("Return")
        client.expect("Screen: account")
        host.ok("POST", "/sign-ins", {"name": "guest", "password": "correct horse"})
        [best] = stack.get("/api/v1/players/Guest")["bests"]
        self.assertEqual((best["track"], best["car"]), ("ring", "muscle"))

    def test_with_no_server_it_says_so_and_practice_is_driven_by_keyboard(self):
        with Stack(self.folder) as stack:
            gone = stack.url
        client = self.start("--server", gone, "--quality", "low")
        client.keys("Return")
        client.expect("Cannot reach the server")
        self.look(client, "problem")
        client.keys("Escape")
        client.expect("Screen: menu")
        client.xdotool("mousemove", 160 + 150, 90 + 325, "click", 1)
        client.expect("Screen: race")
        client.xdotool(
            "keydown",
            "Up",
            "sleep",
            7,
            "keydown",
            "Right",
            "sleep",
            1,
            "keyup",
            "Up",
            "keyup",
            "Right",
        )
        client.keys("Escape")
        client.expect("Screen: paused")
        client.xdotool("search", "--name", "^Hairpin$", "windowsize", 1100, 600)
        wait_for(lambda: self.look(client, "paused").width == 1100)
        client.keys("Down", "Return")
        client.expect("Screen: menu")

        [replay] = Path(self.home, ".local/share/hairpin/replays").iterdir()
        self.assertTrue(hairpin("replay", "verify", replay)["verified"])
        rows = csv.DictReader(hairpin("replay", "export", replay)["csv"].splitlines())
        own = [row for row in rows if row["racer"] == "Guest"]
        self.assertGreater(max(float(row["speed"]) for row in own), 10)
        self.assertLess(min(float(row["steer_rad"]) for row in own), -0.05)

    def test_the_set_up_reaches_the_race_and_f3_shows_the_ai(self):
        client = self.start("--offline", "--quality", "low")
        client.keys("Down", "Down", "Return")
        client.expect("Screen: set-up")
        client.keys("Return", "Down", "Down", "Down", "Right", "Down", "Right")
        wait_for(lambda: self.look(client, "set-up").share(0.7, 0, 1, 0.1, is_blue) < 0.1)
        client.keys(*["Down"] * 4, "Return")
        client.expect("Screen: graphics")
        client.keys(*["Down"] * 7, "Return")
        self.look(client, "graphics")
        client.keys("Escape", "Escape")
        client.expect("Screen: menu")
        client.keys("Return")
        client.expect("Screen: race")
        self.assertEqual(self.look(client, "rain").share(0.2, 0.4, 0.8, 1, is_line_green), 0)
        client.keys("F3")
        wait_for(lambda: self.look(client, "overlay").share(0.2, 0.4, 0.8, 1, is_line_green) > 0)
        client.keys("Escape")
        client.expect("Screen: paused")
        client.keys("Down", "Return")
        client.expect("Screen: menu")
        client.keys(*["Up"] * 3, "Return")
        client.report()

        settings = json.loads(Path(self.home, ".config/hairpin/settings.json").read_text())
        self.assertEqual(
            [settings[key] for key in ("anti_lock", "traction_control", "car", "weather")],
            [False, True, "muscle", "rain"],
        )
        self.assertEqual((settings["quality"], settings["effects"]), ("low", "no-fog"))

    def test_the_gallery_draws_every_view(self):
        options = ("--gallery", SCREENSHOTS / "gallery", "--size", "320x180", "--json")
        result = run(BIN / "hairpin-client", *options, env=self.display)
        self.assertNotIn("Ogre", result.stderr)
        pictures = {
            Path(path).stem: Picture(Path(path)) for path in json.loads(result.stdout)["pictures"]
        }
        self.assertEqual(list(pictures), ["grid", "lake", "night", "dust", "snow", "circuit"])
        self.assertGreater(pictures["grid"].share(0, 0, 0.4, 0.25, is_blue), 0.3)
        self.assertGreater(
            pictures["lake"].share(0.5, 0.2, 0.8, 0.35, lambda r, g, b: r > b + 40), 0.8
        )
        self.assertGreater(
            pictures["night"].share(0, 0, 0.4, 0.25, lambda *rgb: max(rgb) < 90), 0.8
        )

    def test_frames_and_a_screenshot_need_no_hands(self):
        settings = Path(self.home, ".config/hairpin/settings.json")
        settings.parent.mkdir(parents=True)
        settings.write_text('{"version": 1, "quality": "ultra"}')
        result = run(
            BIN / "hairpin-client",
            "--offline",
            "--track",
            "larch-valley",
            "--frames",
            5,
            "--quality",
            "high",
            *SIZE,
            "--screenshot",
            SCREENSHOTS / "high.png",
            "--json",
            env=self.display,
        )
        self.assertEqual(json.loads(result.stdout).get("frames"), 5, result)
        self.assertRegex(result.stderr, "must be one of: low, medium, high.*set aside")
        self.assertGreater(
            Picture(SCREENSHOTS / "high.png").share(
                0.45, 0.6, 0.55, 0.8, lambda r, g, b: r > 1.5 * b
            ),
            0.25,
        )


if __name__ == "__main__":
    unittest.main()
