"""The real game on Monado, under OpenXR's validation layer. Run it through `./run xr`."""

import re
import shutil
import unittest

import numpy as np
from game_client import Client, virtual_display
from monado import LOADER, Monado
from PIL import Image, ImageGrab
from programs import BUILD, run

PICTURES = BUILD / "screenshots"
# Of Monado's simulated headset.
EYE_DISTANCE, FIELD_OF_VIEW = 0.063, np.radians(85)


def keep(file, name):
    return Image.open(shutil.copy(file, PICTURES / f"xr-{name}.png")).convert("RGB")


def eyes_of(mirror):
    """Without the black bars beside them."""
    pixels = np.asarray(mirror, dtype=float)
    return np.split(pixels[pixels.any(axis=(1, 2))][:, pixels.any(axis=(0, 2))], 2, axis=1)


class InAHeadset(unittest.TestCase):
    def start(self, *options, controllers="simple"):
        PICTURES.mkdir(exist_ok=True)
        self.display = self.enterContext(virtual_display())
        self.monado = self.enterContext(Monado(self.display, controllers))
        command = ("--xr", "--offline", *options)
        return self.enterContext(Client(self.monado.environment, *command, loader=LOADER))

    def assert_clean_exit(self, client):
        self.assertEqual(client.process.wait(600), 0, client.log)
        client.reader.join()
        said = "".join(client.log) + client.process.stdout.read()
        self.assertIn("Core Validation", said, "The layer was not loaded.")
        self.assertNotRegex(said, "VALID_|VUID|XR_ERROR|on the desktop|Ogre:")
        return said

    def test_a_race_of_200_frames_ends_cleanly(self):
        last = PICTURES / "xr-race.png"
        client = self.start("--autopilot", "--frames", 200, "--screenshot", last)
        self.assertIn('"frames":200', self.assert_clean_exit(client))
        left, right = eyes_of(Image.open(last))
        self.assertGreater(np.abs(left - right).mean(), 1)

    def test_every_other_mode_is_shown_with_other_controllers(self):
        for mode in ("duel", "rally", "arena", "slope"):
            with self.subTest(mode):
                last = PICTURES / f"xr-{mode}.png"
                options = ("--autopilot", "--mode", mode, "--frames", 25, "--screenshot", last)
                self.assert_clean_exit(self.start(*options, controllers="wmr"))
                self.doCleanups()

    def test_the_menu_is_as_far_off_as_the_eye_distance_says_and_the_runtime_gets_its_colours(self):
        client = self.start("--quality", "low")
        client.await_screen("menu")
        client.expect("^Focus: ")
        for _ in range(8):
            mirror = keep(client.screenshot(), "menu")
        eyes = eyes_of(mirror)
        # The button that has the focus is the one thing in the game's own red.
        reds = [np.abs(eye - (0xF2, 0x48, 0x2B)).sum(axis=2) < 12 for eye in eyes]
        left, right = (np.nonzero(red[:, : red.shape[1] // 2])[1].mean() for red in reds)
        focal_length = eyes[0].shape[1] / 2 / np.tan(FIELD_OF_VIEW / 2)
        self.assertAlmostEqual(left - right, focal_length * EYE_DISTANCE / 1.3, delta=2)

        window = run("xdotool", "search", "--name", "Monado", env=self.display).stdout.split()[0]
        client.xdotool("windowraise", window)
        shape = run("xdotool", "getwindowgeometry", window, env=self.display).stdout
        x, y, width, height = map(int, re.findall(r"\d+", re.sub(r"\(.*|Window.*", "", shape)))
        client.screenshot()
        shown = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display["DISPLAY"])
        shown.save(PICTURES / "xr-runtime.png")
        pixels = np.asarray(shown.convert("RGB"), dtype=float)
        self.assertGreater((np.abs(pixels - (0xF2, 0x48, 0x2B)).sum(axis=2) < 12).sum(), 300)
        sky = pixels[..., 2] > pixels[..., 0] + 60
        self.assertGreater(sky[: height // 2].sum(), 3 * sky[height // 2 :].sum(), "Upside down.")

    def test_the_game_goes_on_at_the_desk_when_the_runtime_dies(self):
        client = self.start("--autopilot", "--menus", "--quality", "low")
        client.await_screen("menu")
        client.screenshot()
        self.monado.process.kill()
        client.expect("^The headset has gone, so the game is on the desktop")
        client.choose("Quit")
        self.assertEqual(client.process.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
