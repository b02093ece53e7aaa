"""Compiles every shader with glslangValidator, with each of its switches off alone and on alone."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

SHADERS = Path(__file__).resolve().parents[2] / "content" / "shaders"


def whole_text(file: Path) -> str:
    return re.sub(
        r'#include "(.*)"', lambda found: whole_text(SHADERS / found[1]), file.read_text()
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for file in [*SHADERS.glob("*.vert"), *SHADERS.glob("*.frag")]:
            version, text = whole_text(file).split("\n", 1)
            if version != "#version 330 core" or "#extension" in text:
                sys.exit(f"{file.name} is not plain GLSL 330.")
            tested = set(re.findall(r"(?:#ifn?def |defined\()(\w+)", text))
            switches = tested - set(re.findall(r"#define (\w+)", text))
            alone = [{each} for each in switches]
            for chosen in [set(), switches, *alone, *(switches - each for each in alone)]:
                defines = "".join(f"#define {each}\n" for each in chosen)
                name = "-".join([file.stem, *sorted(chosen)]) + file.suffix
                Path(folder, name).write_text(f"{version}\n{defines}{text}")
        names = sorted(file.name for file in Path(folder).iterdir())
        result = subprocess.run(
            ["glslangValidator", *names], cwd=folder, capture_output=True, text=True
        )
        if result.returncode != 0:
            sys.exit("\n".join(re.findall(r"^.*\n(?:ERROR.*\n)+", result.stdout, re.MULTILINE)))


if __name__ == "__main__":
    main()
