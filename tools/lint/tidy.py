"""Runs clang-tidy on every target of a build, and skips those that have passed unchanged.

A target is linted as one file that includes all its sources. Much of clang-tidy's time goes on
parsing library headers, and this way it reads them once.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# From version 22 on, checks pass over the code in library headers, which is most of the work.
TIDY = "clang-tidy-22"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hairpin" / "tidy"


@dataclass
class Target:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def sources_in(compiled: Path, build: Path) -> list[Path]:
    """The file itself, or those that it batches. Generated code is left out."""
    if compiled.parent.name == "Unity":
        return [Path(name) for name in re.findall(r'#include "(.+)"', compiled.read_text())]
    return [] if compiled.is_relative_to(build) else [compiled]


def read_targets(build: Path) -> list[Target]:
    targets: dict[str, Target] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        sources = sources_in(Path(entry["file"]), build)
        found = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])
        if found and sources:
            words = shlex.split(entry["command"])
            flags = [word for word in words[1 : words.index("-o")] if not word.startswith("-W")]
            targets.setdefault(found[1], Target(found[1], flags)).sources.extend(sources)
    return list(targets.values())


def fingerprint(target: Target, unity: Path) -> str:
    """Of all that the verdict depends on, but not of where the checkout is."""
    rule = subprocess.check_output(["c++", *target.flags, "-M", unity], text=True)
    digest = hashlib.sha256(subprocess.check_output([TIDY, "--version"]))
    digest.update(" ".join(target.flags).replace(str(ROOT), "").encode())
    for path in [str(ROOT / ".clang-tidy"), *shlex.split(rule.replace("\\\n", " "))[2:]]:
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()


def lint(target: Target, build: Path) -> bool:
    unity = build / "tidy" / f"{target.name}.cpp"
    unity.write_text("".join(f'#include "{source}"\n' for source in target.sources))
    stamp = PASSES / fingerprint(target, unity)
    if stamp.exists():
        return True
    result = subprocess.run(
        [
            TIDY,
            "--quiet",
            f"--config-file={ROOT / '.clang-tidy'}",
            unity,
            "--",
            *target.flags,
            "-Wno-deprecated-declarations",  # GCC 12's own library sets it off. GCC checks ours.
        ],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode == 0:
        stamp.touch()
        print(f"clang-tidy: {target.name} passed", flush=True)
    else:
        print(f"clang-tidy: {target.name} FAILED\n{result.stdout or result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    for folder in (PASSES, build / "tidy"):
        folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 8)) as pool:
        verdicts = list(pool.map(lambda target: lint(target, build), read_targets(build)))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
