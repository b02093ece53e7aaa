"""Races that the g++ build records, verified by the other builds that `./run portable` makes."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from programs import BIN, BUILD, FIXTURES, ROOT, environment_with, hairpin, run

ENVIRONMENT = environment_with(share=str(BUILD / "share" / "hairpin"))
ARM64 = Path(os.environ["HAIRPIN_ARM64_ROOT"])
NEWER_LIBRARIES = Path(os.environ["HAIRPIN_DEBIAN_13_ROOT"]) / "usr/lib/x86_64-linux-gnu"
ON_DEBIAN_13 = [
    NEWER_LIBRARIES / "ld-linux-x86-64.so.2",
    "--library-path",
    f"{NEWER_LIBRARIES}:/usr/lib/x86_64-linux-gnu",
]
PROVERS = {
    "Debian 13's C library": [*ON_DEBIAN_13, BUILD / "tests/race_prover"],
    "clang": [BUILD / "clang/tests/race_prover"],
    "ARM64": ["qemu-aarch64", "-L", ARM64, BUILD / "arm64/tests/race_prover"],
}


class Portable(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.replays = sorted((FIXTURES / "replays").glob("*/*.replay"))
        cls.full_grids = []
        for track in sorted((ROOT / "content" / "tracks").iterdir()):
            replay = cls.folder / f"{track.name}.replay"
            hairpin("sim", "--track", track.name, "--laps", 1, "--replay", replay)
            cls.full_grids.append(replay)

    def succeed(self, *command):
        result = run(*command, env=ENVIRONMENT)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def test_replays_of_every_mode_and_track_verify(self):
        replays = self.replays + self.full_grids
        for system, prover in PROVERS.items():
            with self.subTest(system):
                verdicts = self.succeed(*prover, "verify", *replays)
                self.assertEqual(verdicts.count(": verified"), len(replays))

    def test_the_command_verifies_them_under_the_newer_c_library(self):
        for replay in self.full_grids:
            self.succeed(*ON_DEBIAN_13, BIN / "hairpin", "replay", "verify", replay)

    def test_the_ai_drives_the_same_races(self):
        def recorded_by(name, *prover):
            self.succeed(*prover, "record", self.folder / name)
            return {file.name: file.read_bytes() for file in (self.folder / name).glob("*/*")}

        ours = recorded_by("g++", BUILD / "tests/race_prover")
        self.assertEqual(len(ours), len(self.replays))
        for system, prover in PROVERS.items():
            with self.subTest(system):
                theirs = recorded_by(system, *prover)
                self.assertEqual([name for name in ours if ours[name] != theirs[name]], [])

    def test_the_arm64_build_has_no_fused_multiply_add(self):
        code = self.succeed("aarch64-linux-gnu-objdump", "-d", BUILD / "arm64/tests/race_prover")
        self.assertIn("\tfmul\t", code)
        self.assertEqual(re.findall(r"\t(fn?madd|fn?msub|fml[as])\t", code), [])


if __name__ == "__main__":
    unittest.main()
