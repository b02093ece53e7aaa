"""The physics must not change unless its version does, here or on any other system."""

import shutil
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, FIXTURES, environment_with, run

PROVER = BUILD / "tests" / "race_prover"
SIMULATION = "maths base track physics bodies catalogue race ai modes replay".split()

# IEEE 754 or the C standard leaves these only one possible result.
EXACT = (
    "ceil copysign fabs floor fmod frexp ldexp llround lround nextafter round sqrt trunc"
).split()


def symbols(*arguments):
    listing = run("nm", "--format=just-symbols", *arguments)
    assert listing.returncode == 0, listing
    return {name.split("@")[0] for name in listing.stdout.split()}


def inexact_calls(library):
    libm = run("c++", "-print-file-name=libm.so.6").stdout.strip()
    called = symbols("--undefined-only", library) & symbols("--dynamic", "--defined-only", libm)
    return called - {name + suffix for name in EXACT for suffix in ("", "f")}


class PhysicsDrift(unittest.TestCase):
    def test_the_simulation_calls_no_inexact_function_of_the_c_library(self):
        libraries = [BUILD / "core" / name / f"libhairpin_{name}.a" for name in SIMULATION]
        for library in [*libraries, BUILD / "libbullet.a"]:
            self.assertEqual(inexact_calls(library), set(), f"{library}: use core/maths instead.")
        importers = BUILD / "authoring" / "import" / "libhairpin_importer.a"
        self.assertIn("atan2", inexact_calls(importers), "The check must be able to find one.")

    def test_the_kept_replay_of_each_mode_still_verifies(self):
        environment = environment_with(share=str(BUILD / "share" / "hairpin"))
        copy = Path(self.enterContext(tempfile.TemporaryDirectory())) / "kept"
        shutil.copytree(FIXTURES / "replays", copy)
        recording = run(PROVER, "record", copy, env=environment)
        self.assertEqual(
            (recording.returncode, recording.stdout, recording.stderr),
            (0, "", ""),
            "A mode or a physics version has no kept replay. See docs/architecture.md.",
        )
        result = run(PROVER, "verify", *sorted(copy.glob("*/*.replay")), env=environment)
        self.assertEqual(
            result.returncode,
            0,
            f"{result.stdout}{result.stderr}If you meant to change the physics, raise its version.",
        )


if __name__ == "__main__":
    unittest.main()
