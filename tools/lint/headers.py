"""Checks that each header compiles alone, and skips those that have passed unchanged.

Usage: headers.py BUILD [HEADER...]

Most of the time would go on parsing the same library headers again. So each header is compiled on
top of a precompiled copy of the largest header that it includes anyway, which is its "base". That
cannot hide a missing include.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from includes import ROOT, includes_in, sources_under
from tidy import PASSES, Target, read_targets

COMPILER = "clang++-22"
STAMPS = PASSES.parent / "headers"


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


@cache
def weight_of(header: Path) -> int:
    """How many different headers it pulls in, ours and the libraries'."""
    return len({name for file in [header, *included_by(header)] for _, name in includes_in(file)})


def base_of(header: Path) -> Path | None:
    return max(sorted(included_by(header)), key=weight_of, default=None)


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


def errors_in(wanted: list[Header], everything: dict[Path, Header]) -> list[str]:
    """Each wanted header's errors, or "" if it compiles. Bases are looked up in `everything`."""
    bases: set[Path] = set()
    for header in wanted:
        base = base_of(header.path)
        while base:
            bases.add(base)
            base = base_of(base)
    verdicts: dict[Path, Future[str]] = {}
    jobs = min(len(os.sched_getaffinity(0)), 8)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        precompiled = {base: f"{scratch}/{number}.pch" for number, base in enumerate(bases)}

        def check(path: Path) -> str:
            base = base_of(path)
            if base and verdicts[base].result():
                return verdicts[base].result()
            options = ["-include-pch", precompiled[base]] if base else []
            if path in bases:
                options += ["-fpch-instantiate-templates", "-o", precompiled[path]]
                return run_compiler(everything[path], [*options, "-x", "c++-header"])
            return run_compiler(everything[path], [*options, "-fsyntax-only", "-x", "c++"])

        # A header includes more than its base does, so in this order the base has started already.
        paths = bases | {header.path for header in wanted}
        for path in sorted(paths, key=lambda each: len(included_by(each))):
            verdicts[path] = pool.submit(check, path)
        return [verdicts[header.path].result() for header in wanted]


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
