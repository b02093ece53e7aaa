"""Real circuits: each imports true to length and can be raced, and one is raced online."""

import tempfile
import unittest
from pathlib import Path

from driving import LAP_LIMIT, Circuit
from real_circuits import circuit_files, polyline_length
from programs import (
    CIRCUITS,
    FAST_CLOCK,
    HOME,
    Stack,
    hairpin,
    http,
    skip_without_circuits,
    wait_for,
)


class RealCircuits(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_each_imports_true_to_length_and_eight_cars_finish_a_lap(self):
        self.assertTrue(circuit_files())
        for file in circuit_files():
            with self.subTest(file.name):
                imported = hairpin("track", "import", file, "--out", self.folder / file.stem)
                self.assertTrue(imported["closed"])
                self.assertAlmostEqual(imported["length_m"] / polyline_length(file), 1, delta=0.015)
                race = hairpin("sim", "--track", self.folder / file.stem, "--cars", 8, "--laps", 1)
                self.assertEqual([result["finished"] for result in race["results"]], [True] * 8)

    @unittest.skipUnless(LAP_LIMIT.exists(), "There is no tool to calculate the fastest lap with.")
    def test_the_ai_is_near_the_limit_on_a_line_as_good_as_the_published_one(self):
        # A quick sample. `./run bench pace pack` has every circuit.
        circuit = Circuit("Monza", self.folder)
        line, room = circuit.own_line()
        self.assertLess(line / circuit.published_limit, 1.02)
        self.assertGreaterEqual(room, 0.5)
        slowest, best = circuit.alone(skill=0), circuit.alone()
        self.assertLess(circuit.envelope_use(), 1.05)
        self.assertTrue(0.96 < best / circuit.published_limit < 1.05, best)
        self.assertTrue(1.15 < slowest / best < 1.3, slowest)

    def test_norisring_is_raced_online_and_outlives_a_restart(self):
        tracks, data = self.folder / "tracks", self.folder / "data"
        imported = hairpin(
            "track", "import", CIRCUITS / "centre/Norisring.csv", "--out", tracks / "Norisring"
        )

        def stored(stack):
            return (
                stack.get(f"/api/v1/races/{race_id}"),
                stack.get("/api/v1/leaderboards/Norisring"),
                http(f"{stack.url}/api/v1/races/{race_id}/replay")[1],
            )

        with Stack(data, "--tracks", tracks, env=FAST_CLOCK) as stack:
            bots = hairpin(
                "bots",
                "--server",
                stack.url,
                "--count",
                4,
                "--grid",
                8,
                "--laps",
                1,
                "--track",
                "Norisring",
            )
            [race_id] = bots["races"]
            wait_for(lambda: all(row["verified"] for row in stored(stack)[1]["entries"]))
            race, leaderboard, replay = stored(stack)
        with Stack(data) as stack:
            self.assertEqual(stored(stack), (race, leaderboard, replay))

        self.assertEqual(bots["finished"], 4)
        self.assertEqual(
            sorted((result["ai"], result["finished"]) for result in race["results"]),
            [(False, True)] * 4 + [(True, True)] * 4,
        )
        self.assertEqual(
            [(entry["name"], entry["time_s"]) for entry in leaderboard["entries"]],
            [(row["name"], row["best_lap_s"]) for row in race["results"] if not row["ai"]],
        )
        self.assertTrue(
            Path(HOME.name, ".cache/hairpin/tracks", imported["hash"] + ".track").exists(),
            "The bots lacked the track, and should have fetched it by its hash.",
        )
        (self.folder / "race").write_bytes(replay)
        self.assertTrue(hairpin("replay", "verify", self.folder / "race")["verified"])
        recorded = hairpin("replay", "info", self.folder / "race")["results"]
        self.assertEqual(
            recorded, [{key: row[key] for key in recorded[0]} for row in race["results"]]
        )


if __name__ == "__main__":
    skip_without_circuits()
    unittest.main()
