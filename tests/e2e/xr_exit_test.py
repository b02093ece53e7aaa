"""The real game on an OpenXR runtime that hangs as SteamVR for Linux does."""

import tempfile
import unittest
from pathlib import Path

from game_client import Client, virtual_display
from programs import BIN, run

SOURCE = Path(__file__).resolve().parents[1] / "xr" / "hanging_runtime.cpp"


class HangingRuntime(unittest.TestCase):
    def test_the_game_falls_back_to_the_desktop_and_quits(self):
        if "libopenxr_loader" not in run("ldd", BIN / "hairpin-client").stdout:
            self.skipTest("The game was built without OpenXR.")
        runtime = Path(self.enterContext(tempfile.TemporaryDirectory()), "runtime.so")
        built = run("c++", "-shared", "-fPIC", "-o", runtime, SOURCE)
        self.assertEqual(built.returncode, 0, built.stderr)
        display = {**self.enterContext(virtual_display()), "LD_PRELOAD": str(runtime)}
        options = "--xr --offline --mode duel --frames 1 --quality low --size 160x120"
        with Client(display, *options.split()) as client:
            client.expect("^There is no headset.*XR_ERROR_FORM_FACTOR_UNAVAILABLE")
            self.assertEqual(client.report()["frames"], 1)


if __name__ == "__main__":
    unittest.main()
