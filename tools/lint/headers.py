"""Checks that each header compiles alone, and skips those that have passed unchanged.

Usage: headers.py BUILD [HEADER...]

Most of the time would go on parsing the same library headers again. So the headers that many others
include are precompiled, and each header is checked on top of the largest of those that it includes
anyway. That cannot hide a missing include.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from includes import ROOT, includes_in, sources_under
from tidy import PASSES, Target, read_targets

COMPILER = "clang++-22"
STAMPS = PASSES.parent / "headers"
WORTH_PRECOMPILING = 4  # How many checks a precompiled header must serve.


@dataclass(frozen=True)
class Header:
    path: Path
    flags: tuple[str, ...]


@cache
def included_by(file: Path) -> frozenset[Path]:
    """The project's headers that a file includes, directly or not."""
    direct = [ROOT / name[1:-1] for _, name in includes_in(file) if (ROOT / name[1:-1]).is_file()]
    return frozenset(direct).union(*map(included_by, direct))


def flags_for(header: Path, targets: list[Target]) -> tuple[str, ...]:
    """The flags of the target whose source is nearest, among those that include the header."""
    users = [
        (len(os.path.commonprefix([source, header])), target)
        for target in targets
        for source in target.sources
        if header in included_by(source)
    ]
    if not users:
        sys.exit(f"No source includes {header.relative_to(ROOT)}. Use it or delete it.")
    flags = max(users, key=lambda user: user[0])[1].flags
    # These change no verdict, but would keep targets from sharing a precompiled header.
    return tuple(flag for flag in flags if not flag.startswith(("-O", "-f", "-pthread")))


def stamp_of(header: Header, compiler_version: bytes) -> Path:
    """The file that exists once this header, as it is now, has passed."""
    digest = hashlib.sha256(compiler_version)
    digest.update(" ".join(header.flags).replace(str(ROOT), "").encode())
    for path in [header.path, *sorted(included_by(header.path))]:
        digest.update(path.read_bytes())
    return STAMPS / digest.hexdigest()


def choose_bases(headers: list[Path]) -> dict[Path, Path]:
    """The precompiled header to check each header on, for those that have one."""
    bases: dict[Path, Path] = {}
    candidates = Counter(each for header in headers for each in included_by(header))

    def weight(base: Path) -> tuple[int, Path]:
        files = [base, *included_by(base)]
        return len({name for file in files for _, name in includes_in(file)}), base

    for base in sorted(candidates, key=weight, reverse=True):
        users = [each for each in headers if each not in bases and base in included_by(each)]
        if len(users) >= WORTH_PRECOMPILING:
            bases.update(dict.fromkeys(users, base))
    return bases


def run_compiler(header: Header, options: list[str]) -> str:
    """Compiles a file that includes only the header. Returns the errors, if there are any."""
    result = subprocess.run(
        [COMPILER, *header.flags, "-w", *options, "-"],
        input=f'#include "{header.path}"\n',
        capture_output=True,
        text=True,
        check=False,
    )
    return "" if result.returncode == 0 else result.stderr or f"{COMPILER} crashed."


def errors_in(headers: list[Header], everything: dict[Path, Header]) -> list[str]:
    """Each header's errors, which are empty if it compiles. `everything` has their includes too."""
    bases = choose_bases([header.path for header in headers])
    jobs = min(len(os.sched_getaffinity(0)), 8)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        files = {base: f"{scratch}/{i}.pch" for i, base in enumerate(set(bases.values()))}

        def precompile(base: Path) -> str:
            options = ["-fpch-instantiate-templates", "-o", files[base], "-x", "c++-header"]
            return run_compiler(everything[base], options)

        def check(header: Header) -> str:
            base = bases.get(header.path)
            if base and base_errors[base]:
                return f"It includes {base}, which does not compile alone.\n"
            precompiled = ["-include-pch", files[base]] if base else []
            return run_compiler(header, [*precompiled, "-fsyntax-only", "-x", "c++"])

        base_errors = dict(zip(files, pool.map(precompile, files)))
        return list(pool.map(check, headers))


def main() -> int:
    targets = read_targets(Path(sys.argv[1]).resolve())
    paths = [file for file in sources_under(ROOT) if file.suffix == ".hpp"]
    paths += sorted((ROOT / "tests").rglob("*.hpp"))
    everything = {path: Header(path, flags_for(path, targets)) for path in paths}
    wanted = [everything[Path(name).resolve()] for name in sys.argv[2:]] or everything.values()
    version = subprocess.check_output([COMPILER, "--version"])
    stamps = {header: stamp_of(header, version) for header in wanted}
    changed = [header for header, stamp in stamps.items() if not stamp.exists()]
    STAMPS.mkdir(parents=True, exist_ok=True)
    verdicts = errors_in(changed, everything)
    for header, errors in zip(changed, verdicts):
        if errors:
            print(f"{header.path.relative_to(ROOT)} does not compile alone.\n{errors}")
        else:
            stamps[header].touch()
    print(f"Headers: {len(changed)} checked, and {len(stamps) - len(changed)} unchanged.")
    return 1 if any(verdicts) else 0


if __name__ == "__main__":
    sys.exit(main())
