"""Height maps made for another game, from Debian's extremetuxracer-data."""

import re
import sys
import tempfile
import unittest
from pathlib import Path

from programs import hairpin

COURSES = sorted(Path("/usr/share/games/etr/courses").glob("*/*/course.dim"))


class HeightMaps(unittest.TestCase):
    def test_each_imports_and_is_ridden_to_the_bottom(self):
        for course in COURSES:
            with self.subTest(course.parent.name), tempfile.TemporaryDirectory() as folder:
                has = dict(re.findall(r"\[(\w+)\]\s*([\d.]+)", course.read_text("latin-1")))
                track = Path(folder, "track")
                options = (
                    f"--mode slope --size {has['width']},{has['length']}"
                    f" --relief {has['scale']} --tilt {has['angle']}"
                )
                made = hairpin(
                    "track",
                    "import",
                    course.with_name("elev.png"),
                    "--out",
                    track,
                    *options.split(),
                )
                self.assertGreater(made["length_m"], 0.85 * float(has["length"]))
                results = hairpin("sim", "--track", track, "--cars", 4)["results"]
                self.assertEqual([each["finished"] for each in results], [True] * 4)


if __name__ == "__main__":
    if not COURSES:
        print("Skipped: extremetuxracer-data is not installed.")
        sys.exit(77)
    unittest.main()
