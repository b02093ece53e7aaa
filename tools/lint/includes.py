"""Checks the direction of the includes between folders, and what the servers link."""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[2]

# Each folder may include the folders listed for it, and whatever those may include. A file belongs
# to the longest row that matches it. A row that ends in "/*" makes each folder there a part of its
# own, so those folders may not include one another.
MAY_INCLUDE: dict[str, list[str]] = {
    "core/maths": [],
    "core/base": ["core/maths"],
    "platform": ["core/base"],
    "platform/window": ["platform"],
    "core/track": ["platform"],
    "core/physics": ["core/track"],
    "core/bodies": ["core/physics"],
    "core/catalogue": ["core/bodies"],
    "core/race": ["core/catalogue"],
    "core/competition": ["core/race"],
    "core/ai": ["core/race"],
    "core/modes": ["core/ai", "core/competition"],
    "core/wire": ["core/race"],
    "core/replay": ["core/competition"],
    "authoring/gltf": ["core/base"],
    "authoring": ["authoring/gltf", "core/modes", "core/wire", "core/replay"],
    "transport": ["platform"],
    "services/common": ["authoring", "transport"],
    "services/*": ["services/common"],
    "client/scenery": ["core/track", "authoring/gltf"],
    "client/render": ["client/scenery"],
    "client/api": ["core/modes", "core/wire", "core/replay", "transport"],
    "client/netcode": ["client/api"],
    "client/animation": ["core/catalogue", "authoring/gltf"],
    "client/audio": ["core/wire"],
    "client/input": ["core/base"],
    "client/text": ["platform"],
    "client/ui": ["client/api", "client/input", "client/text"],
    "client/present": [
        "client/animation",
        "client/audio",
        "client/netcode",
        "client/render",
        "client/ui",
    ],
    "client/xr": ["client/animation", "client/input", "client/render", "platform/window"],
    "client/shell": ["authoring", "client/present", "client/xr"],
    "client/screens": ["client/shell"],
    "client/editor": ["client/shell"],
    "client": ["client/screens", "client/editor"],
    "tools": ["client", "services/common"],
}

# These carry any mode's race, so they may not include a kind of body.
FOR_ANY_BODY = ("core/wire", "core/replay")

# A mode has a folder under core/modes and one under client/present. Only those two folders and the
# tables may include them. The shared folders under core/modes belong to no one mode.
MODE_PARENTS = ("core/modes", "client/present")
MODE_TABLES = ("core/modes/table.cpp", "client/present/presenters.cpp")
SHARED_BY_MODES = ("country",)

# Only these folders may include the headers of one operating system.
SYSTEM_FOLDERS = ("platform/", "services/", "tools/stack/")
SYSTEM_HEADER = re.compile(
    r"(sys|net|netinet|arpa|linux|X11)/.*|GL/glx\.h"
    r"|(unistd|fcntl|poll|spawn|netdb|ifaddrs|pwd|grp|dirent|dlfcn|pthread|malloc|windows)\.h"
)

CLIENT_LIBRARY = re.compile(r"(?:lib|-l)(Ogre|SDL2|openal)")


@cache
def includes_in(file: Path) -> list[tuple[int, str]]:
    """Each include's line number, and its name with the quotes or angle brackets."""
    lines = enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
    matches = (
        (number, re.match(r'\s*#\s*include\s*(".+?"|<.+?>)', line)) for number, line in lines
    )
    return [(number, match[1]) for number, match in matches if match]


def sources_under(root: Path) -> list[Path]:
    """The product's C++ files. Tests may include anything."""
    folders = sorted({row.split("/")[0] for row in MAY_INCLUDE})
    return [file for folder in folders for file in sorted((root / folder).rglob("*.[ch]pp"))]


def row_of(path: str) -> tuple[str, str] | None:
    """The table's row for a file, and the folder that matched it."""
    for folder in PurePosixPath(path).parents:
        for row in (str(folder), f"{folder.parent}/*"):
            if row in MAY_INCLUDE:
                return row, str(folder)
    return None


def rows_below(row: str) -> set[str]:
    return {below for each in MAY_INCLUDE[row] for below in {each} | rows_below(each)}


def mode_of(path: str, root: Path) -> str | None:
    """The mode in one of whose two folders a file is."""
    for folder in PurePosixPath(path).parents:
        is_mode = (
            folder.name not in SHARED_BY_MODES and (root / "core/modes" / folder.name).is_dir()
        )
        if is_mode and str(folder.parent) in MODE_PARENTS:
            return folder.name
    return None


def fault_of(source: str, include: str, root: Path) -> str | None:
    """Why `source` may not have this include, or None if it may."""
    name = include[1:-1]
    if SYSTEM_HEADER.fullmatch(name) and not source.startswith(SYSTEM_FOLDERS):
        return "a header of the operating system belongs in platform/"
    if not (root / name).is_file() or ".." in name:
        is_relative = include.startswith('"') and ((root / source).parent / name).is_file()
        return "name it from the top of the repository" if is_relative else None
    ours, theirs = row_of(source), row_of(name)
    if ours is None or theirs is None:
        return f"{name if ours else source} is in no folder of the table"
    is_allowed = ours == theirs or theirs[0] in rows_below(ours[0])
    if not is_allowed or (ours[0] in FOR_ANY_BODY and theirs[0] == "core/bodies"):
        return f"{ours[1]} may not include {theirs[1]}"
    mode = mode_of(name, root)
    if mode and mode != mode_of(source, root) and source not in MODE_TABLES:
        return f"only the mode's own folders and the tables may include {mode}"
    return None


def include_faults(root: Path) -> Iterator[str]:
    for file in sources_under(root):
        source = file.relative_to(root).as_posix()
        for number, include in includes_in(file):
            if fault := fault_of(source, include, root):
                yield f"{source}:{number}: {include}: {fault}."


def link_faults(root: Path, build: Path) -> Iterator[str]:
    lists = [*sorted(root.glob("services/*/CMakeLists.txt")), root / "tools/cli/CMakeLists.txt"]
    for file in lists:
        for server in re.findall(r"hairpin_program\((\S+)", file.read_text(encoding="utf-8")):
            command = subprocess.check_output(
                ["ninja", "-C", build, "-t", "commands", "-s", f"bin/{server}"], text=True
            )
            for library in sorted(set(CLIENT_LIBRARY.findall(command))):
                yield f"{server} links {library}, which no server may."


def main() -> int:
    faults = [*include_faults(ROOT), *link_faults(ROOT, Path(sys.argv[1]))]
    for fault in faults:
        print(fault)
    if faults:
        print("The rules are at the top of tools/lint/includes.py.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
