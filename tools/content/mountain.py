"""The slope's peak: a slalom on its south face, a downhill through the woods on its east, and a
park with a half-pipe on its west."""

import math
import random

import numpy as np
from country import Country, Flat, rows_of_slots
from images import Image, smoothstep

KICKERS = (-130, -215, -300, -385)  # Where each lip is, along the park.
PIPE = (-465, -660)
# The pipe's height over its floor, at each sample from its middle outward.
PIPE_SECTION = (0, 0, 0, 0.2, 0.72, 1.6, 3.07, 5.6)

SLALOM = [(8.5 * (-1) ** gate + 26 * math.sin(gate / 2.4), -78 - 44.0 * gate) for gate in range(13)]
SLALOM += [(SLALOM[-1][0], -665)]
DOWNHILL = [
    (110.0, 8.0),
    (200, 50),
    (290, 62),
    (380, 5),
    (465, -20),
    (550, 35),
    (610, 105),
    (655, 180),
]
PARK = [(x + 2.0, 0.0) for x in KICKERS] + [(PIPE[0], 0), (PIPE[1] - 15, 0)]


def profile(distance: Image) -> Image:
    """The mountain's height at a distance from the summit. The summit and foot are rounded."""
    along = np.arange(1200.0)
    degrees = np.interp(along, [0, 22, 60, 330, 620, 720, 770], [0, 13, 24, 22, 16, 7, 0])
    drop = np.cumsum(np.tan(np.radians(degrees)))
    return np.asarray(np.interp(distance, along, drop[-1] - drop))


def distance_from(land: Country, line: list[Flat]) -> Image:
    points, nearest = land.x + 1j * land.y, np.full_like(land.x, 1e9)
    corners = [complex(*at) for at in line]
    for start, end in zip(corners, corners[1:]):
        share = np.clip(((points - start) / (end - start)).real, 0, 1)
        nearest = np.minimum(nearest, abs(points - start - share * (end - start)))
    return nearest


def shape_park(land: Country) -> None:
    """Levels the park's slope from side to side, and builds the park's features on it."""
    graded = smoothstep(75, 30, abs(land.y)) * smoothstep(-35, -85, land.x)
    land.height += (profile(abs(land.x)) - land.height) * graded
    for index, lip in enumerate(KICKERS):
        rise = np.clip((lip + 10 - land.x) / 10, 0, 1) ** 1.8 * smoothstep(lip - 4.5, lip, land.x)
        land.height += (1.3 + 0.25 * index) * rise * smoothstep(12, 7.5, abs(land.y))
    section = np.interp(abs(land.y), land.cell * np.arange(len(PIPE_SECTION)), PIPE_SECTION)
    dug = smoothstep(PIPE[0] + 30, PIPE[0] - 8, land.x) * smoothstep(
        PIPE[1] - 40, PIPE[1] + 10, land.x
    )
    land.height += dug * (section - PIPE_SECTION[-1] / 2) * smoothstep(34, 16, abs(land.y))


def add_events(land: Country) -> None:
    grid = rows_of_slots(8, (2.6, 1.7))

    def add(name: str, title: str, start: tuple[float, float, float], **rest: object) -> None:
        land.add(
            "events",
            {"name": name, "title": title, "mode": "slope", "start": start, **rest, "grid": grid},
        )

    def gates(line: list[Flat], radius: float) -> list[list[float]]:
        return [[round(x, 1), round(y, 1), 14 if (x, y) == line[-1] else radius] for x, y in line]

    add("slalom", "Giant slalom", (0, -38, -90), checkpoints=gates(SLALOM, 5.5))
    add("downhill", "Downhill", (38, 0, 0), checkpoints=gates(DOWNHILL, 9))
    add("park", "Park", (-38, 0, 180), goal="score", seconds=120, checkpoints=gates(PARK, 6))
    add(
        "half-pipe",
        "Half-pipe",
        (PIPE[0] + 50, 0, 180),
        goal="score",
        seconds=75,
        checkpoints=gates(PARK[-2:], 6),
    )
    add("free", "Free ride", (0, -6, -90), goal="none", seconds=1800)


def mountain() -> Country:
    land, chance = Country("Mountain", "alpine", (1025, 1025), 1.5), random.Random(5)
    out = np.hypot(land.x, land.y)
    pistes = np.minimum.reduce(
        [distance_from(land, [(0, 0), *line]) for line in (SLALOM, DOWNHILL, PARK)]
    )
    wild = smoothstep(14, 70, pistes)
    ridges = 4.6 * np.sin(7 * np.arctan2(land.y, land.x) + out / 210) + 2.6 * land.noise(
        1, 500, 170
    )
    land.height = profile(out) + ridges * smoothstep(40, 330, out) * smoothstep(780, 600, out)
    land.height += (0.12 + 0.5 * wild) * land.noise(2, 90, 32) * smoothstep(40, 90, out)
    shape_park(land)

    ice = smoothstep(1.3, 1.7, land.noise(3, 200, 50)) * wild * smoothstep(330, 200, out)
    land.layers = [ice, 1 - ice, np.zeros_like(ice)]
    woods = smoothstep(-0.5, 0.8, land.noise(4, 400, 80)) * smoothstep(130, 380, out)
    for _ in range(12000):
        at = (chance.uniform(-750, 750), chance.uniform(-750, 750))
        clear = (
            land.at(*at, pistes) > (38 if abs(at[1]) < 40 and at[0] < 0 else 19)
            and math.hypot(*at) > 70
        )
        if clear and chance.random() < 0.42 * land.at(*at, woods) + (
            0.9 if land.at(*at, pistes) < 42 else 0
        ):
            tree = math.hypot(*at) > 150 and chance.random() < 0.95
            land.put(
                "conifer" if tree else "crag",
                at,
                chance.randrange(360),
                0,
                chance.uniform(0.55, 1.1) * (1 if tree else 1.8),
            )
    add_events(land)
    return land
