"""The real editor: from empty land to a race online, and what happens when it is cut short."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from editor_client import Editor
from game_client import Client, virtual_display
from PIL import Image, ImageChops
from programs import BIN, FAST_CLOCK, FIXTURES, Stack, run, wait_for

LOW = ("--quality", "low")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def layout(folder):
    return json.loads((folder / "track.json").read_text())


def highest(folder):
    terrain = layout(folder)["terrain"]
    with Image.open(folder / "height.png") as heights:
        middle = heights.crop((180, 180, 205, 205)).getextrema()[1]
    return terrain["lowest_m"] + (terrain["highest_m"] - terrain["lowest_m"]) * middle / 65535


class Editing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.display = self.enterContext(virtual_display())
        self.track = self.folder / "my-loop"

    def home(self, name):
        (self.folder / name).mkdir(exist_ok=True)
        return {**self.display, "HOME": str(self.folder / name)}

    def editor(self, *options):
        editor = self.enterContext(Editor(self.home("author"), self.track, *LOW, *options))
        editor.await_picture()
        return editor

    def test_a_track_is_drawn_and_published_and_a_stranger_races_it_to_its_board(self):
        stack = self.enterContext(Stack(self.folder / "data", env=FAST_CLOCK))
        editor = self.editor("--server", stack.url)
        editor.draw_loop((640, 370), 130, 80)
        editor.save()
        flat = highest(self.track)
        # The S of a Ctrl+S that outlasts the Ctrl must not fly the camera away from the middle.
        editor.xdotool(*"keydown ctrl+s keyup ctrl sleep 1 keyup s".split())
        editor.expect("^Notice: Saved")

        def a_stroke_makes_a_hill():
            editor.drag((640, 360), seconds=2)  # On a busy machine, this may span only one frame.
            editor.step("raise the land")
            editor.save()
            return highest(self.track) > flat + 0.1

        editor.keys("3")
        wait_for(a_stroke_makes_a_hill)
        with_hill = contents(self.track)

        editor.keys("5")
        editor.click(900, 300)
        editor.step("add prop")
        editor.keys("ctrl+z")
        editor.save()
        self.assertEqual(contents(self.track), with_hill)
        editor.keys("ctrl+y")
        editor.save()
        self.assertEqual([len(kind["places"]) for kind in layout(self.track)["props"]], [1])

        editor.keys("ctrl+p")
        editor.await_screen("publish")
        editor.keys("Return")
        editor.expect("^Notice: Published as my-loop$")
        editor.keys("Return", "ctrl+q")
        editor.report()

        options = "--track my-loop --autopilot --laps 1 --size 320x180".split()
        with Client(self.home("stranger"), "--server", stack.url, *options, *LOW) as stranger:
            stranger.await_screen("results")
            race = stack.get("/api/v1/races/" + stranger.report()["race"])
        [own] = [each for each in race["results"] if not each["ai"]]
        [entry] = wait_for(lambda: stack.get("/api/v1/leaderboards/my-loop")["entries"])
        self.assertEqual((entry["name"], entry["time_s"]), (own["name"], own["best_lap_s"]))
        browser = self.enterContext(Browser(stack.url, self.folder / "browser"))
        self.assertIn("My loop", browser.open("/leaderboards"))
        self.assertEqual(browser.count(f"img[src*='{race['track_hash']}']"), 1)
        browser.look("published")
        self.assertIn(own["name"], browser.open("/leaderboards/my-loop"))
        self.assertEqual(browser.complaints(), [])

    def test_changes_come_back_after_a_kill_and_the_folder_is_untouched_until_a_save(self):
        shutil.copytree(FIXTURES / "track-v1", self.track)
        before = contents(self.track)
        editor = self.editor()
        editor.keys("6")
        editor.click(640, 360)
        editor.step("add lamp")
        wait_for(lambda: list((self.folder / "author").rglob("recovery/*.track")))
        editor.process.kill()
        self.assertEqual(contents(self.track), before)

        editor = self.editor()
        self.assertIn("Screen: recover\n", editor.log)
        editor.keys("Return", "ctrl+q")
        editor.await_screen("quit")
        editor.keys("Return")
        editor.report()
        self.assertEqual(len(layout(self.track)["lamps"]), 1)
        self.assertEqual(list((self.folder / "author").rglob("recovery/*")), [])

    def test_things_are_picked_moved_and_copied_and_the_track_is_tried_with_one_key(self):
        shutil.copytree(FIXTURES / "track-v1", self.track)
        editor = self.editor()
        editor.keys("6")
        for x in (560, 720):
            editor.click(x, 400)
            editor.step("add lamp")
        editor.save()
        west, east = layout(self.track)["lamps"]
        editor.keys("ctrl+a", "f")
        editor.drag((640 + 65, 360), (640 + 165, 360))  # The arrow that points east.
        editor.step("move")
        editor.keys("ctrl+d")
        editor.save()
        lamps = layout(self.track)["lamps"]
        self.assertEqual([lamp[1] for lamp in lamps], [west[1], east[1]] * 2)
        self.assertGreater(lamps[0][0], west[0] + 1)
        self.assertAlmostEqual(lamps[1][0] - lamps[0][0], east[0] - west[0], places=2)

        one = editor.screenshot()
        editor.keys("v")
        with Image.open(one) as first, Image.open(editor.screenshot()) as four:
            self.assertTrue(ImageChops.difference(first, four).getbbox())
        for key in ("F5", "F6"):
            editor.keys(key)
            editor.await_screen("race")
            editor.back("editor")
        editor.keys("F7")
        editor.await_screen("findings")

    def test_a_folder_that_is_not_a_track_is_refused_and_left_alone(self):
        self.track.mkdir()
        (self.track / "letter.txt").write_text("Dear all")
        result = run(BIN / "hairpin-client", "--edit", self.track, env=self.display)
        self.assertEqual(result.returncode, 1)
        self.assertIn("is not a track", result.stderr)
        self.assertEqual(contents(self.track), {"letter.txt": b"Dear all"})


if __name__ == "__main__":
    unittest.main()
