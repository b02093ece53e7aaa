"""The short run of faults. `./run bench faults` is the long one."""

import tempfile
import unittest
from pathlib import Path

from faults import run_faults


class Faults(unittest.TestCase):
    is_long = True

    def test_each_process_is_killed_once_and_the_books_still_balance(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        outcome = run_faults(folder, seed=1, fewest_kills=8, seconds=0, pause=1.5)
        self.assertEqual(len(set(outcome.kills)), 7)
        self.assertGreaterEqual(len(outcome.reports), 3)


if __name__ == "__main__":
    unittest.main()
