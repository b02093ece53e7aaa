"""The real client on Xvfb. Its screenshots are kept in build/screenshots, to be looked at."""

import csv
import json
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from game_client import Client, virtual_display
from pictures import Picture
from players import Player, request, ring_tracks
from programs import BIN, BUILD, FIXTURES, Stack, hairpin, run, wait_for

SCREENSHOTS = BUILD / "screenshots"
SIZE = ("--size", "960x540")
OPPONENTS_HEALTH = (0.57, 0.088, 0.8, 0.096)


def is_accent(red, green, blue):
    return red > 150 and red > 1.8 * green and red > 1.8 * blue


def is_blue(red, _green, blue):
    return blue > red + 40


def is_line_green(red, green, blue):
    return green > 235 and red < 80 and 120 < blue < 160


def is_white(red, green, blue):
    return min(red, green, blue) > 235


class RealClient(unittest.TestCase):
    is_long = True

    def setUp(self):
        self.home = self.enterContext(tempfile.TemporaryDirectory())
        self.display = {**self.enterContext(virtual_display()), "HOME": self.home}
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        SCREENSHOTS.mkdir(exist_ok=True)

    def start(self, *options):
        client = self.enterContext(Client(self.display, *SIZE, *options))
        client.expect("Screen: menu")
        return client

    def look(self, client, name):
        return Picture(Path(shutil.copy(client.screenshot(), SCREENSHOTS / f"{name}.png")))

    def open_profile(self, client):
        """Returns once the account has been fetched, since its buttons come with it."""
        client.choose("Profile", "profile")
        wait_for(lambda: self.look(client, "account").share(0.43, 0.09, 0.6, 0.16, is_white) > 0.01)

    def test_from_the_menu_through_an_online_race_to_the_results(self):
        stack = self.enterContext(Stack(self.folder))
        options = ("--laps", 1, "--quality", "low", "--autopilot", "--menus")
        client = self.start("--server", stack.url, *options)
        wait_for(lambda: self.look(client, "menu").share(0.15, 0.24, 0.3, 0.28, is_accent) > 0.7)
        client.choose("Play", "play")
        client.go_to("NAME")
        client.keys(*["BackSpace"] * 5)
        client.xdotool("type", "Ada")
        client.choose("Race online", "queue")
        client.expect("Screen: race")
        time.sleep(1)
        race = self.look(client, "grid")
        # The grid is drawn by lot, so these must hold from any slot.
        self.assertGreater(race.share(0.22, 0, 0.78, 0.3, lambda r, g, b: b > r + 40), 0.1, "sky")
        self.assertGreater(
            race.share(0.45, 0.6, 0.55, 0.73, lambda r, g, b: r > 1.5 * b), 0.1, "car"
        )
        self.assertGreater(
            race.share(0.35, 0.9, 0.65, 1, lambda *rgb: max(rgb) - min(rgb) < 30), 0.6, "road"
        )
        time.sleep(8)
        race = self.look(client, "race")
        self.assertGreater(race.share(0.82, 0.05, 0.97, 0.11, is_white), 0.08, "lap time")

        client.expect("Screen: results")
        wait_for(lambda: self.look(client, "results").share(0.25, 0.25, 0.45, 0.7, is_white) > 0.01)
        client.choose("Leaderboard", "leaderboard")
        wait_for(lambda: self.look(client, "board").share(0.45, 0.23, 0.6, 0.27, is_white) > 0)
        client.choose("1 Ada", "form")
        client.choose("Watch the replay", "theatre")
        client.back("leaderboard")
        [best] = stack.get("/api/v1/leaderboards/proving-ground")["entries"]
        client.choose("1 Ada", "form")
        client.choose("Race the ghost", "race")
        self.assertEqual(stack.get("/api/v1/races")["races"][0]["mode"], "time-trial")
        time.sleep(4)
        self.look(client, "ghost")
        client.back("paused")
        client.choose("Leave the race", "menu")
        wait_for(lambda: not stack.get("/api/v1/races")["races"])
        client.choose("Quit")
        client.report()
        results = stack.get("/api/v1/races/" + best["race"])["results"]
        self.assertEqual(
            [(row["name"], row["finished"]) for row in results if not row["ai"]], [("Ada", True)]
        )
        self.assertEqual([line for line in client.log if line.startswith("Ogre")], [])
        settings = Path(self.home, ".config/hairpin/settings.json")
        self.assertEqual(json.loads(settings.read_text())["name"], "Ada")

    def test_with_no_runtime_a_headset_game_says_so_and_runs_on_the_desktop(self):
        self.display["XR_RUNTIME_JSON"] = str(self.folder / "none.json")
        with Client(
            self.display, *SIZE, "--xr", "--offline", "--autopilot", "--frames", 3
        ) as client:
            client.expect("^There is no headset, so the game is on the desktop")
            self.assertEqual(client.report()["frames"], 3)

    def test_a_duel_is_fought_with_the_mouse_and_the_keys(self):
        client = self.start("--offline", "--mode", "duel", "--quality", "low", "--menus")
        client.choose("Play", "offline")
        client.choose("Start", "race")
        full = self.look(client, "duel").share(*OPPONENTS_HEALTH, is_blue)
        self.assertGreater(full, 0.9)
        client.xdotool("keydown", "w")

        def has_hurt():
            client.xdotool("mousemove", 960, 340, "mousedown", 1, "sleep", 0.4)
            client.xdotool("mouseup", 1, "sleep", 0.4)
            return self.look(client, "duel").share(*OPPONENTS_HEALTH, is_blue) < full - 0.05

        wait_for(has_hurt)

    def test_a_restarted_client_gets_its_car_back_while_another_watches(self):
        stack = self.enterContext(Stack(self.folder))
        small = ("--server", stack.url, "--quality", "low", "--size", "320x180")
        with Client(self.display, *small, "--autopilot", "--laps", 2) as first:
            first.expect("Screen: race")
            time.sleep(5)
            first.process.terminate()
            first.process.wait(60)
        [race] = stack.get("/api/v1/races")["races"]
        self.assertEqual(race["players"], ["Guest"])
        again = self.enterContext(Client(self.display, *small, "--autopilot"))
        again.expect("Screen: race")

        elsewhere = {**self.enterContext(virtual_display()), "HOME": str(self.folder / "watcher")}
        with Client(
            elsewhere, "--server", stack.url, *SIZE, "--quality", "low", "--watch", "any"
        ) as watcher:
            watcher.expect("Screen: race")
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
        sessions = [{"kind": "race", "grid": "manual"}]  # From pole, the gantry hides the sky.
        host.ok("POST", "/rooms", {**settings, "time": "23:00", "sessions": sessions})
        host.ok("POST", "/group/chat", {"text": "One lap, in the dark. Pick a car and ready up."})

        def own_seat():
            return host.ok("GET", "/group")["members"][-1]

        client = self.start("--server", stack.url, "--autopilot", "--menus", "--quality", "low")
        client.choose("Party and rooms", "rooms")
        wait_for(lambda: self.look(client, "rooms").share(0.43, 0.19, 0.6, 0.26, is_white) > 0.01)
        client.choose("Night laps", "group")
        client.go_to("SAY")
        client.xdotool("type", "Good luck!\r")
        for label in ("YOUR CAR", "YOUR COLOUR", "Ready up"):
            client.choose(label)
        wait_for(lambda: own_seat()["ready"])
        self.assertEqual((own_seat()["car"], own_seat()["colour"]), ("muscle", "#ffc61a"))
        self.assertEqual([hosting.expect("chat")["from"] for _ in range(2)], ["Grace", "Guest"])
        self.look(client, "room")

        host.ok("POST", "/group/start")
        client.expect("Screen: race")
        time.sleep(1)
        night = self.look(client, "night")
        self.assertGreater(night.share(0.3, 0, 0.7, 0.03, lambda *rgb: max(rgb) < 130), 0.8, "sky")
        client.expect("Screen: results")
        client.keys("Return")
        client.expect("Screen: group")
        self.assertFalse(own_seat()["ready"])
        host.ok("DELETE", "/group")
        wait_for(lambda: stack.get("/api/v1/rooms")["rooms"][0]["members"][0]["host"])
        self.look(client, "hosting")
        client.choose("LAPS")
        wait_for(lambda: stack.get("/api/v1/rooms")["rooms"][0]["room"]["laps"] == 2)
        client.keys("Escape", "Return")
        client.expect("Screen: rooms")
        client.keys("Escape")
        client.expect("Screen: menu")

        self.open_profile(client)
        client.choose("Add a password", "form")
        client.xdotool("type", "correct horse\rcorrect horse\r")
        self.look(client, "password")
        client.keys("Return")
        client.await_screen("recovery code")
        client.choose("I have saved it", "profile")
        client.choose("Replay of Ring", "theatre")
        host.ok("POST", "/sign-ins", {"name": "guest", "password": "correct horse"})
        [best] = stack.get("/api/v1/players/Guest")["bests"]
        self.assertEqual((best["track"], best["car"]), ("ring", "muscle"))

    def test_a_banned_player_exports_and_deletes_their_account(self):
        stack = self.enterContext(Stack(self.folder))
        client = self.start("--server", stack.url, "--quality", "low")
        client.choose("Party and rooms", "rooms")
        client.back("menu")
        hairpin("operator", "ban", "Guest", "--reason", "Ramming", "--data", self.folder)
        self.open_profile(client)
        client.choose("Export my data")
        [export] = wait_for(lambda: list(Path(self.home).rglob("account-*.json")))
        self.assertEqual(json.loads(export.read_text())["account"]["name"], "Guest")
        self.look(client, "banned")

        def asks_to_confirm():
            client.choose("Delete account")  # Ignored while the export's news is being loaded.
            time.sleep(0.5)
            return "Screen: form\n" in client.log

        wait_for(asks_to_confirm)
        client.xdotool("type", "Guest\r\r")
        wait_for(lambda: request(stack.url, "GET", "/api/v1/players/Guest").status == 404)

    def test_with_no_server_it_says_so_and_practice_is_driven_by_keyboard(self):
        with Stack(self.folder) as stack:
            gone = stack.url
        client = self.start("--server", gone, "--quality", "low")
        client.choose("Play", "play")
        client.choose("Race online")
        client.expect("Cannot reach the server")
        client.await_screen("problem")
        client.back("play")
        for screen, height in (("offline", 187), ("race", 129)):
            client.xdotool("mousemove", 480 + 100, 270 + height * 3 // 4, "click", 1)
            client.await_screen(screen)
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
        client.choose("Leave the race", "menu")

        [replay] = Path(self.home, ".local/share/hairpin/replays").iterdir()
        self.assertTrue(hairpin("replay", "verify", replay)["verified"])
        rows = csv.DictReader(hairpin("replay", "export", replay)["csv"].splitlines())
        own = [row for row in rows if row["racer"] == "Guest"]
        self.assertGreater(max(float(row["speed"]) for row in own), 10)
        self.assertLess(min(float(row["steer_rad"]) for row in own), -0.05)

    def test_the_settings_reach_the_race_and_f3_shows_the_ai(self):
        client = self.start("--offline", "--quality", "low")
        client.choose("Settings", "settings")
        client.choose("Driving", "driving")
        client.choose("ANTI-LOCK BRAKES")
        client.back("settings")
        client.choose("Graphics", "graphics")
        client.choose("Fog")
        client.back("settings")
        client.back("menu")
        client.choose("Play", "offline")
        client.choose("CAR")
        client.choose("WEATHER")
        wait_for(lambda: self.look(client, "offline").share(0.6, 0, 0.8, 0.1, is_blue) < 0.1)
        client.choose("Start", "race")
        self.assertEqual(self.look(client, "rain").share(0.2, 0.4, 0.8, 1, is_line_green), 0)
        client.keys("F3")
        wait_for(lambda: self.look(client, "overlay").share(0.2, 0.4, 0.8, 1, is_line_green) > 0)
        client.keys("Escape")
        client.expect("Screen: paused")
        client.choose("Leave the race", "menu")
        client.choose("Quit")
        client.report()

        settings = json.loads(Path(self.home, ".config/hairpin/settings.json").read_text())
        self.assertEqual(
            [settings[key] for key in ("anti_lock", "traction_control", "car", "weather")],
            [False, True, "muscle", "rain"],
        )
        self.assertEqual((settings["quality"], settings["effects"]), ("low", "no-fog"))

    def test_a_replay_file_plays_and_a_damaged_one_says_why_not(self):
        def play(file):
            options = ("--replay", file, "--frames", 3, "--quality", "low", *SIZE, "--json")
            silent = {**self.display, "ALSOFT_DRIVERS": "none"}
            return json.loads(run(BIN / "hairpin-client", "--offline", *options, env=silent).stdout)

        self.assertEqual(play(FIXTURES / "circuit.replay")["frames"], 3)
        (self.folder / "cut.replay").write_bytes((FIXTURES / "circuit.replay").read_bytes()[:30])
        self.assertIn("cut.replay", play(self.folder / "cut.replay")["error"]["message"])

    def test_each_mode_in_open_country_is_drawn(self):
        for track, is_its_ground in {
            "wasteland": lambda red, green, blue: red > green > blue and red > blue + 25,
            "warehouse": lambda *colour: max(colour) - min(colour) < 25 and 60 < max(colour) < 200,
            "mountain": lambda *colour: min(colour) > 150,
        }.items():
            shot = SCREENSHOTS / f"{track}.png"
            # Alone and undriven, so that however slow the frames, the view is from a start.
            options = ("--offline", "--cars", 1, "--frames", 5, "--screenshot", shot)
            with self.subTest(track), Client(
                self.display, *SIZE, *options, "--track", track
            ) as game:
                game.report()
                self.assertGreater(Picture(shot).share(0.2, 0.85, 0.8, 1, is_its_ground), 0.4)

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
                0.4, 0.6, 0.6, 0.85, lambda r, g, b: r > 1.5 * b
            ),
            0.25,
        )


if __name__ == "__main__":
    unittest.main()
