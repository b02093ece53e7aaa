"""Making a circuit, and learning from laps of it."""

import csv
import math
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from programs import BIN, hairpin, run

SVG = "{http://www.w3.org/2000/svg}"


class Studying(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="a:b")))
        run(BIN / "hairpin", "track", "generate", "--seed", 3, cwd=cls.folder)
        cls.track = cls.folder / "circuit-3"
        cls.replay = cls.folder / "teacher.replay"
        # The sensor driver stands in for a player: its line and pace are not the hybrid's.
        cls.teacher, cls.teachers_path = cls.lap("--driver", "sensor", "--replay", cls.replay)

    @classmethod
    def lap(cls, *options, laps=2):
        """The result of a lone race, and the points of its last lap."""
        telemetry = cls.folder / "telemetry.csv"
        race = ("--track", cls.track, "--cars", 1, "--laps", laps, "--telemetry", telemetry)
        [result] = hairpin("sim", *race, *options)["results"]
        rows = csv.DictReader(telemetry.read_text().splitlines())
        return result, [
            complex(float(r["x"]), float(r["y"])) for r in rows if r["lap"] == str(laps)
        ]

    def mean_distance_from_teacher(self, path):
        def to_step(point, start, end):
            share = min(max(((point - start) / (end - start)).real, 0), 1)
            return abs(point - start - share * (end - start))

        steps = list(zip(self.teachers_path, self.teachers_path[1:]))
        points = path[5:-5:5]
        return sum(min(to_step(point, *step) for step in steps) for point in points) / len(points)

    def test_a_driver_learns_a_racers_line_and_pace(self):
        pupil, path = self.lap("--learn-from", f"{self.replay}:{self.teacher['name'].lower()}")
        self.assertAlmostEqual(pupil["best_lap_s"] / self.teacher["best_lap_s"], 1, delta=0.02)
        self.assertLess(self.mean_distance_from_teacher(path), 0.3)

        untaught, path = self.lap("--skill", 1)
        self.assertLess(untaught["best_lap_s"] / self.teacher["best_lap_s"], 0.9)
        self.assertGreater(self.mean_distance_from_teacher(path), 1.5)

    def test_a_lap_from_the_grid_does_not_teach_it_to_stop_at_the_line(self):
        only_lap = self.folder / "one.replay"
        self.lap("--driver", "sensor", "--replay", only_lap, laps=1)
        pupil, _ = self.lap("--learn-from", f"{only_lap}:1")
        self.assertAlmostEqual(pupil["best_lap_s"] / self.teacher["best_lap_s"], 1, delta=0.03)

    def test_a_plot_has_the_line_and_each_lap_on_the_map_and_in_the_speed_chart(self):
        svg = hairpin("track", "plot", "--replay", self.replay, "--replay", f"{self.replay}:1")[
            "svg"
        ]
        page = ElementTree.fromstring(svg)
        lines = [line.get("points").split() for line in page.iter(SVG + "polyline")]
        self.assertEqual(sum(len(points) > 100 for points in lines), 2 * 3)
        minutes, seconds = divmod(self.teacher["best_lap_s"], 60)
        label = f"{self.teacher['name']}, lap 2: {minutes:.0f}:{seconds:06.3f}"
        self.assertEqual([text.text for text in page.iter(SVG + "text")].count(label), 2)
        for point in (point for points in lines for point in points):
            x, y = map(float, point.split(","))
            self.assertTrue(
                math.isfinite(x + y) and 0 < x < 1200 and 0 < y < float(page.get("height"))
            )

    def test_mistakes_are_named(self):
        for words, command in {
            'no racer "Ada"': ["sim", "--learn-from", f"{self.replay}:Ada"],
            "Leave the track out": ["sim", "--track", "larch-valley", "--learn-from", self.replay],
            "missing.replay": ["sim", "--learn-from", "missing.replay:1"],
            "completed lap 9": ["track", "plot", "--replay", self.replay, "--lap", 9],
            "Name a track": ["track", "plot"],
            "before the last lap": ["sim", "--track", self.track, "--pit-lap", 3],
            "--force": ["track", "generate", "--seed", 4, "--out", self.track],
        }.items():
            with self.subTest(words):
                result = run(BIN / "hairpin", *command)
                self.assertEqual(result.returncode, 1)
                self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
