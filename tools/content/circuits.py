"""Our own circuits: some drawn here as corners joined by straights, and some generated."""

import math
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Corner:
    """Where two straights would meet, and the arc that joins them. All in metres."""

    x: float
    y: float
    radius: float
    height: float


@dataclass(frozen=True)
class Circuit:
    """A lap that starts at the origin, which must lie on the straight before the first corner."""

    title: str
    width: float
    corners: list[Corner]


SEEDS = {"fallow-fell": 8, "marten-park": 20}

CIRCUITS = {
    "proving-ground": Circuit(
        "Proving Ground",
        13,
        [
            Corner(120, 0, 32, 0),
            Corner(132, 128, 28, 1.5),
            Corner(30, 66, 46, 2.5),
            Corner(-52, 128, 40, 2),
            Corner(-150, 88, 34, 0.5),
            Corner(-142, 0, 32, 0),
        ],
    ),
    "larch-valley": Circuit(
        "Larch Valley",
        13,
        [
            Corner(470, 0, 38, 0),
            Corner(455, 150, 60, 4),
            Corner(590, 270, 110, 12),
            Corner(560, 470, 90, 21),
            Corner(720, 700, 19, 33),
            Corner(400, 560, 130, 27),
            Corner(250, 640, 75, 24),
            Corner(120, 555, 70, 20),
            Corner(-20, 680, 120, 19),
            Corner(-620, 610, 55, 9),
            Corner(-600, 420, 45, 5),
            Corner(-250, 395, 60, 8),
            Corner(-215, 215, 48, 5),
            Corner(-420, 200, 150, 1),
            Corner(-640, 130, 62, -3),
            Corner(-590, 0, 62, -2),
        ],
    ),
}


def arc(before: Corner, corner: Corner, after: Corner) -> list[complex]:
    """Points about three metres apart round one corner."""
    at = complex(corner.x, corner.y)
    arriving = at - complex(before.x, before.y)
    leaving = complex(after.x, after.y) - at
    turn = math.atan2((leaving / arriving).imag, (leaving / arriving).real)
    forward = arriving / abs(arriving)
    start = at - forward * corner.radius * math.tan(abs(turn) / 2)
    centre = start + forward * 1j * math.copysign(corner.radius, turn)
    steps = max(2, round(abs(turn) * corner.radius / 3))
    angles = (turn * step / steps for step in range(steps + 1))
    return [centre + (start - centre) * complex(math.cos(a), math.sin(a)) for a in angles]


def centre_line(circuit: Circuit) -> str:
    """The lap as CSV, with heights eased from the middle of each corner to the next."""
    corners = circuit.corners
    points = [0j]
    keys = [(0, 0.0)]
    for i, corner in enumerate([*corners, None]):
        bend = arc(corners[i - 1], corner, corners[(i + 1) % len(corners)]) if corner else [0j]
        start = points[-1]
        steps = max(1, round(abs(bend[0] - start) / 3))
        points += [start + (bend[0] - start) * step / steps for step in range(1, steps)]
        keys.append((len(points) + len(bend) // 2, corner.height if corner else 0.0))
        points += bend
    heights = [
        low + (high - low) * (i - first) / (last - first)
        for (first, low), (last, high) in zip(keys, keys[1:])
        for i in range(first, last)
    ]
    for _ in range(300):
        heights = smoothed(heights)
    rows = (f"{p.real:.3f},{p.imag:.3f},{z:.3f}" for p, z in zip(points, heights))
    return "\n".join(["x,y,height", *rows, ""])


def smoothed(loop: list[float]) -> list[float]:
    return [(loop[i - 1] + loop[i] + loop[(i + 1) % len(loop)]) / 3 for i in range(len(loop))]


def write_tracks(folder: Path, hairpin: Path) -> None:
    for name, seed in SEEDS.items():
        options = ["--seed", str(seed), "--out", str(folder / name), "--force"]
        subprocess.run([hairpin, "track", "generate", *options], check=True)
    for name, circuit in CIRCUITS.items():
        with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
            file.write(centre_line(circuit))
            file.flush()
            subprocess.run(
                [
                    hairpin,
                    "track",
                    "import",
                    file.name,
                    "--out",
                    folder / name,
                    "--width",
                    str(circuit.width),
                    "--title",
                    circuit.title,
                    "--force",
                ],
                check=True,
            )
