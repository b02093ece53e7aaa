"""Prints CTest's commands for the end-to-end tests, so that they can run side by side.

The tests of a class that has `setUpClass` share what it makes, such as a stack, and so are one
entry. Every other test is an entry of its own.
"""

import importlib
import shutil
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

from programs import BUILD, ROOT

SKIPPED = 77  # The exit code of a script whose inputs are absent.


def entries_of(script: Path) -> Iterator[tuple[str, type]]:
    module = importlib.import_module(script.stem)
    for name, case in vars(module).items():
        if not (isinstance(case, type) and issubclass(case, unittest.TestCase)):
            continue
        tests = unittest.defaultTestLoader.getTestCaseNames(case)
        owners = [each for each in case.__mro__ if "setUpClass" in vars(each)]
        if tests and owners != [unittest.TestCase]:
            yield name, case
        else:
            yield from ((f"{name}.{test}", case) for test in tests)


def main() -> None:
    folder = ROOT / "tests" / "e2e"
    sys.path.append(str(folder))
    scratch = BUILD / "tests" / "e2e"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    environment = (
        f"PYTHONPATH={ROOT / 'tests' / 'support'};HAIRPIN_TEST_BUILD={BUILD};"
        f"HAIRPIN_TEST_TEMPLATE={scratch / 'template'}"
    )
    for script in sorted(folder.glob("*_test.py")):
        for entry, case in entries_of(script):
            name = f"e2e.{script.stem.removesuffix('_test')}.{entry}"
            # A class says `is_long = True` to be started first.
            cost = 300 if getattr(case, "is_long", False) else 100
            print(f'add_test({name} "{sys.executable}" "{script}" -v {entry})')
            print(
                f"set_tests_properties({name} PROPERTIES SKIP_RETURN_CODE {SKIPPED} TIMEOUT 900"
                f' COST {cost} ENVIRONMENT "{environment}")'
            )


if __name__ == "__main__":
    main()
