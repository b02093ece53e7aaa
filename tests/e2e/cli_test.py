"""The commands that need no server."""

import csv
import json
import math
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BIN, ENVIRONMENT, FIXTURES, ROOT, hairpin, run


class Commands(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_same_seed_gives_the_same_checksum_in_two_processes(self):
        def race(seed, *options):
            return hairpin("sim", "--track", "proving-ground", "--seed", seed, *options)

        self.assertEqual(race(7), race(7, "--replay", self.folder / "recorded"))
        self.assertNotEqual(race(7)["checksum"], race(8)["checksum"])

    def test_a_new_car_is_one_file_and_a_mistake_in_it_stops_no_other_car(self):
        cars = self.folder / "content" / "cars"
        shutil.copytree(ROOT / "content" / "cars", cars)
        (cars.parent / "tracks").symlink_to(ROOT / "content" / "tracks")
        shutil.copy(cars / "gt.json", cars / "coupe.json")
        (cars / "draft.json").write_text('{"version": 1, "title": "Draft"}')

        def race(car):
            environment = {**ENVIRONMENT, "HAIRPIN_SHARE": str(self.folder)}
            return run(BIN / "hairpin", "sim", "--mode", "circuit", "--car", car, env=environment)

        self.assertEqual(race("coupe").returncode, 0)
        self.assertIn('draft.json: "mass_kg"', race("draft").stderr)

    def test_telemetry_is_in_the_coordinates_of_the_imported_file(self):
        centre = (651_234.5, 5_480_321.25)
        angles = (math.tau * i / 90 for i in range(90))
        (self.folder / "ring.csv").write_text(
            "".join(
                f"{centre[0] + 70 * math.cos(a)},{centre[1] + 70 * math.sin(a)}\n" for a in angles
            )
        )
        hairpin("track", "import", self.folder / "ring.csv", "--out", self.folder / "ring")
        race = hairpin(
            "sim",
            "--track",
            self.folder / "ring",
            "--cars",
            2,
            "--laps",
            2,
            "--telemetry",
            self.folder / "t.csv",
            "--replay",
            self.folder / "r",
        )

        text = (self.folder / "t.csv").read_text()
        self.assertTrue(text.startswith("t,racer,x,y,z,speed,lap,"))
        self.assertEqual(run(BIN / "hairpin", "replay", "export", self.folder / "r").stdout, text)
        self.assertEqual(hairpin("replay", "export", self.folder / "r"), {"csv": text})
        for result in race["results"]:
            rows = [
                row for row in csv.DictReader(text.splitlines()) if row["racer"] == result["name"]
            ]
            self.assertEqual(
                [row["t"] for row in rows], [f"{i / 10:.1f}" for i in range(len(rows))]
            )
            self.assertAlmostEqual(float(rows[-1]["t"]), result["total_s"], delta=0.12)
            self.assertEqual((rows[0]["lap"], rows[-1]["lap"]), ("1", "2"))
            for row in rows:
                self.assertAlmostEqual(
                    math.dist((float(row["x"]), float(row["y"])), centre), 70, delta=7
                )

    def test_a_replay_that_is_damaged_late_exports_nothing_and_one_in_a_pipe_exports_whole(self):
        file = self.folder / "race.replay"
        hairpin("sim", "--track", FIXTURES / "track-v1", "--cars", 8, "--laps", 3, "--replay", file)
        whole = file.read_bytes()
        with subprocess.Popen(["cat", file], stdout=subprocess.PIPE) as cat:
            piped = run(BIN / "hairpin", "replay", "export", "/dev/stdin", stdin=cat.stdout)
        self.assertEqual(piped.stdout, hairpin("replay", "export", file)["csv"])

        middle = len(whole) // 2
        file.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :])
        result = run(BIN / "hairpin", "replay", "export", file)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("race.replay cannot be read past byte", result.stderr)

    def test_a_failure_is_one_line_and_leaves_nothing_behind(self):
        bad = self.folder / "bad.csv"
        bad.write_text("x,y\n0,0\n100,oops\n")
        for arguments, cause in [
            (["track", "import", bad, "--out", self.folder / "new/track"], "bad.csv, line 3"),
            (
                ["track", "import", self.folder / "absent", "--out", self.folder / "t"],
                "No such file",
            ),
            (["sim", "--track", "nowhere"], "proving-ground"),
            (["sim", "--track", "proving-ground", "--cars", 33], "1 to 32"),
            (["sim", "--track", "proving-ground", "--skill", "nan"], "0 to 1"),
            (["sim", "--track", "proving-ground", "--mode", "golf"], "golf"),
            (["replay", "verify", bad], "not a Hairpin replay"),
            (["replay", "info", bad], "not a Hairpin replay"),
            (["status", "--data", self.folder], "No stack is running"),
            (["bots", "--server", "ftp://x"], "http://"),
            (["frobnicate"], "frobnicate"),
        ]:
            with self.subTest(arguments):
                result = run(BIN / "hairpin", *arguments, "--json")
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stderr.count("\n"), 1)
                self.assertIsInstance(json.loads(result.stdout), dict)
                self.assertEqual(list(self.folder.iterdir()), [bad])

    def test_every_program_has_help_and_says_what_it_lacks(self):
        programs = sorted(BIN.iterdir())
        self.assertEqual(len(programs), 12)
        for program in programs:
            with self.subTest(program.name):
                self.assertIn("Usage:", run(program, "--help").stdout)
                bare = run(program)
                self.assertNotEqual(bare.returncode, 0)
                self.assertRegex(
                    bare.stderr, "Name a command|is required|Cannot open a window|not hold an? "
                )

    def test_no_server_links_a_client_library(self):
        for program in BIN.iterdir():
            linked = run("ldd", program).stdout
            draws = program.name in ("hairpin-client", "hairpin-gallery")
            for library in ("libOgre", "libSDL2", "libopenal"):
                self.assertEqual(library in linked, draws, program)


if __name__ == "__main__":
    unittest.main()
