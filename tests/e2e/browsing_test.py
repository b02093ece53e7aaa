"""The browser of tracks against a real server, and the way to the editor and back."""

import shutil
import tempfile
import unittest
from pathlib import Path

from browser import SCREENSHOTS
from game_client import Client, virtual_display
from pictures import Picture
from players import Player
from programs import FAST_CLOCK, FIXTURES, Stack, hairpin, wait_for

SMALL = ("--menus", "--quality", "low", "--size", "640x360")


def is_land(red, green, blue):
    return green > red + 15 and green > blue + 15


class Browsing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        display = self.enterContext(virtual_display())
        self.environment = {**display, "HOME": str(self.folder)}

    def test_a_published_track_has_its_picture_and_record_and_a_host_picks_it(self):
        stack = self.enterContext(Stack(self.folder / "data", env=FAST_CLOCK))
        shutil.copytree(FIXTURES / "track-v1", self.folder / "loop")
        hairpin("track", "publish", self.folder / "loop", "--server", stack.url)
        hairpin("bots", "--server", stack.url, *"--track loop --grid 1 --laps 2".split())
        [best] = wait_for(lambda: stack.get("/api/v1/leaderboards/loop")["entries"])

        client = self.enterContext(Client(self.environment, "--server", stack.url, *SMALL))
        client.choose("Party and rooms", "rooms")
        client.choose("Make a room", "group")
        client.choose("TRACK", "tracks")
        client.keys(*"loop", "Return")
        client.expect(f"Circuit, .* km\\. Record 0:{best['time_s']:06.3f}, by {best['name']}")
        # The first card, of which there is nothing green until the server's picture has come.
        wait_for(lambda: Picture(client.screenshot()).share(0.25, 0.04, 0.38, 0.18, is_land) > 0.2)
        SCREENSHOTS.mkdir(exist_ok=True)
        shutil.copy(client.screenshot(), SCREENSHOTS / "tracks.png")
        client.keys("Return")
        client.await_screen("group")
        client.expect("TRACK: Ring, by")

        guest = Player(stack.url, "Guest")
        self.assertIn("match", guest.queue(track="loop-reversed"))
        self.assertEqual(stack.get("/api/v1/leaderboards/loop-reversed")["entries"], [])

    def test_the_editor_opens_from_the_menu_and_what_it_saves_is_chosen(self):
        client = self.enterContext(Client(self.environment, "--offline", *SMALL))
        client.choose("Editor", "own-tracks")
        client.choose("New track", "form")
        client.keys(*"hill")
        client.choose("Open the editor", "editor")
        client.expect("^Picture: up to date")
        client.keys("ctrl+s")
        client.expect("^Notice: Saved")
        client.keys("ctrl+q")
        client.await_screen("own-tracks")
        # Xvfb has no window manager to give the focus back.
        client.xdotool("search", "--name", "^Hairpin$", "windowfocus", "--sync")
        client.back("menu")
        client.choose("Play", "offline")
        client.go_to("TRACK: Hill")


if __name__ == "__main__":
    unittest.main()
