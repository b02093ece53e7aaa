"""The rally's map: a dry basin with a lake, mesas, a canyon and a ruined town."""

import math
import random

import numpy as np
from country import Country, Flat, rounded, rows_of_slots
from images import smoothstep

LAKE = (250.0, -110.0)
TOWN = (-150.0, -380.0)
CANYON = (-80.0, 385.0)
HAUL_ROAD = ((250.0, 330.0), (330.0, 520.0))
# Each mesa is a centre, a radius and a height.
MESAS = [
    ((-80, 520), 95, 42), ((-80, 262), 82, 34), ((-560, -160), 70, 28), ((640, -520), 105, 38),
    ((-560, 680), 90, 36), ((700, 120), 60, 24), ((60, -640), 75, 30), ((-300, 90), 45, 18),
]  # fmt: skip
# Each course is a title, a start with its heading, and the checkpoints.
COURSES: dict[str, tuple[str, tuple[float, float, float], list[Flat]]] = {
    "lakeside": (
        "Lakeside dash",
        (-430, -400, 4),
        [TOWN, (120, -370), (450, -270), (490, 20), (210, 140), (-10, -60)],
    ),
    "canyon": (
        "Canyon run",
        (600, 430, 185),
        [(400, 410), (130, 400), (-260, 385), (-520, 380), (-620, 110), (-380, -60), (-110, 20)],
    ),
    "grand-tour": (
        "Grand tour",
        (-720, -620, 20),
        [
            (-380, -470),
            TOWN,
            (60, -300),
            (480, 60),
            (760, 380),
            (420, 680),
            (130, 400),
            (-260, 385),
            (-700, 420),
            (-760, -120),
            (-380, -200),
        ],
    ),
}
CLEARINGS = [at for _, (x, y, _), stops in COURSES.values() for at in [(x, y), *stops]]


def shape_land(land: Country) -> float:
    """Shapes the land, and returns the lake's water level."""
    land.height = 5.5 * land.noise(1, 900, 190)
    dunes = smoothstep(0.35, 1.0, land.noise(2, 700, 220))
    land.height += (0.1 + 0.75 * dunes) * land.noise(3, 95, 42)
    edge = np.maximum(abs(land.x), abs(land.y)) + 22 * land.noise(4, 500, 90)
    land.height += 46 * smoothstep(860, 1030, edge)
    for at in CLEARINGS:
        land.level(at, 18, 75)
    land.level(TOWN, 95, 90)
    land.level(CANYON, 60, 120)

    ragged = land.noise(5, 160, 28)
    for (x, y), radius, height in MESAS:
        out = np.hypot(land.x - x, land.y - y) - radius + 4 * ragged
        land.height += height * (0.3 * smoothstep(26, 0, out) + 0.7 * smoothstep(8, -10, out))

    shore = np.hypot((land.x - LAKE[0]) / 1.15, land.y - LAKE[1]) + 13 * land.noise(6, 420, 120)
    level = round(land.at(*LAKE) - 2, 1)
    bowl = level + np.clip((shore - 135) * 0.055, -5, 9)
    land.height += (bowl - land.height) * smoothstep(290, 165, shore)

    rock = smoothstep(0.38, 0.6, land.slope())
    sand = (
        np.maximum(dunes, smoothstep(175, 150, shore))
        * (1 - rock)
        * (1 - land.within(TOWN, 90, 40))
    )
    land.layers = [1 - rock - sand, sand, rock]
    land.vegetation = ((0.25 + 0.6 * smoothstep(260, 160, shore)) * (1 - rock) * (1 - 0.8 * sand))[
        ::4, ::4
    ]
    return level


def add_fire(land: Country, at: Flat, lift: float) -> None:
    land.add("fires_m", rounded([*at, round(land.at(*at) + lift, 2)]))


def add_heap(land: Country, at: Flat, chance: random.Random) -> None:
    """Adds a heap of barrels and crates for cars to drive through."""
    for index in range(5):
        place = (at[0] + 1.3 * (index % 2) + chance.uniform(-0.1, 0.1), at[1] + 1.45 * index - 3)
        land.lay(chance.choice(["barrel", "barrel", "crate"]), place, chance.uniform(-12, 12))


def add_town(land: Country, chance: random.Random) -> None:
    """Adds the town. A wall runs through it, with a gate that lifts when a car comes near."""
    x, y = TOWN
    wall = x - 45
    land.put("gateway", (wall, y))
    for side in (-1, 1):
        for piece in range(3):
            land.put("wall", (wall, y + side * (19.8 + 18 * piece)), 90 + 180 * (piece % 2))
        for along, back in ((-22, 26), (2, 24), (27, 28), (52, 25), (-10, 52), (20, 56), (-75, 34)):
            land.put(
                "ruin",
                (x + along, y + side * back),
                chance.choice([0, 90, 180]) + chance.uniform(-8, 8),
            )
        land.lay("car_wreck", (x + 14, y + side * 17.5), 20 * side)
        add_fire(land, (x + 15, y + side * 17.5), 0.9)
        add_heap(land, (x + 38, y + side * 7), chance)
    land.put("water_tower", (x + 8, y + 39))
    floor = land.at(wall, y)
    trigger = land.add(
        "triggers", {"at_m": rounded([wall, y, floor]), "radius_m": 85, "rest_s": 40}
    )
    path = [
        rounded([time, wall, y, floor + lift])
        for time, lift in ((0, 0), (1.6, 5), (38, 5), (40, 0))
    ]
    land.add("hazards", {"model": "gate", "trigger": trigger, "path": path})


def add_rockfall(land: Country) -> None:
    """Adds rocks that fall down the canyon's north wall and roll across into the far scree."""
    x, y = CANYON
    trigger = land.add(
        "triggers", {"at_m": rounded([x, y, land.at(x, y)]), "radius_m": 110, "rest_s": 25}
    )
    for rock, along in enumerate((-32, -8, 19, 41)):
        path = []
        for stage in range(15):
            at = (x + along + 0.5 * stage, y + 52 - 6.3 * stage)
            time = 0.4 * rock + 0.5 * stage + 0.4 if stage else 0
            path.append(rounded([time, *at, round(land.at(*at) + 1.1, 2), -90]))
        land.add(
            "hazards", {"model": "falling_rock", "trigger": trigger, "rolls": True, "path": path}
        )


def add_hauler(land: Country) -> None:
    """Adds a truck that drives up and down its road, turning in a loop at each end."""
    start, end = (complex(*at) for at in HAUL_ROAD)
    forward, radius = (end - start) / abs(end - start), 11
    points = []
    for middle, way in ((end, forward), (start, -forward)):
        points += [
            middle - way * (abs(end - start) * share / 12 + radius * 1j)
            for share in range(11, 0, -1)
        ]
        points += [
            middle - way * radius * 1j * complex(math.cos(a), math.sin(a))
            for a in np.linspace(0, math.pi, 7)
        ]
    path, time, heading = [], 0.0, math.degrees(np.angle(forward))
    for index in range(len(points) + 1):
        before, at, after = (points[(index + i) % len(points)] for i in (-1, 0, 1))
        time += abs(at - before) / 8 if index else 0
        heading += (math.degrees(np.angle(after - before)) - heading + 180) % 360 - 180
        path.append(
            rounded(
                [round(v, 2) for v in (time, at.real, at.imag, land.at(at.real, at.imag), heading)]
            )
        )
    land.add("hazards", {"model": "hauler", "path": path})


def scatter(land: Country, level: float, chance: random.Random) -> None:
    slope = land.slope()
    kept = [*CLEARINGS, TOWN, CANYON, *HAUL_ROAD, (290, 425)]

    def place(steepest: float) -> Flat:
        while True:
            at = (chance.uniform(-950, 950), chance.uniform(-950, 950))
            in_lake = math.dist(at, LAKE) < 260 and land.at(*at) < level + 0.3
            if (
                not in_lake
                and land.at(*at, slope) < steepest
                and min(math.dist(at, other) for other in kept) > 75
            ):
                return at

    for _ in range(520):
        land.put("boulder", place(0.5), chance.uniform(0, 360), 0, 0.8 + 2.2 * chance.random() ** 3)
    for _ in range(170):
        land.put("dead_tree", place(0.25), chance.uniform(0, 360), 0, chance.uniform(0.9, 1.5))
    for _ in range(22):
        land.put("ruin", place(0.08), chance.uniform(0, 360))
    for index in range(46):
        at = place(0.15)
        land.lay("bus_wreck" if index % 5 == 0 else "car_wreck", at, chance.uniform(0, 360))
        if index % 3 == 1 and index % 5 != 0:
            add_fire(land, at, 1.1)


def dress_checkpoints(land: Country, chance: random.Random) -> None:
    """Gives checkpoints a burning wreck as a landmark, and loose props to scatter."""
    dressed = {TOWN}
    for _, (x, y, _), stops in COURSES.values():
        for before, at in zip([(x, y), *stops], stops[:-1]):
            if at in dressed:
                continue
            dressed.add(at)
            way = complex(*at) - complex(*before)
            way /= abs(way)

            def beside(offset: complex) -> Flat:
                point = complex(*at) + way * offset
                return point.real, point.imag

            land.lay("car_wreck", beside(-6 - 23j), chance.uniform(0, 360))
            add_fire(land, beside(-6 - 23j), 1.1)
            if len(dressed) % 2:
                add_heap(land, beside(-24 + 0j), chance)
            for panel in () if len(dressed) % 2 else range(-3, 4):
                land.lay("fence", beside(-30 + 3.2j * panel), math.degrees(np.angle(way)) + 90)


def wasteland() -> Country:
    land, chance = Country("Wasteland", "desert", (513, 513), 4), random.Random(9)
    level = shape_land(land)
    land.add("lakes_m", rounded([*LAKE, level]))
    grid = rows_of_slots(8, (9, 4.6))
    for name, (title, start, stops) in COURSES.items():
        checkpoints = [[*at, 13] for at in stops]
        land.add(
            "events",
            {
                "name": name,
                "title": title,
                "mode": "rally",
                "start": start,
                "checkpoints": checkpoints,
                "grid": grid,
            },
        )
    roam = {"name": "free", "title": "Free roam", "mode": "rally", "goal": "none", "seconds": 1800}
    land.add("events", {**roam, "start": COURSES["lakeside"][1], "grid": grid})
    add_town(land, chance)
    add_rockfall(land)
    add_hauler(land)
    dress_checkpoints(land, chance)
    scatter(land, level, chance)
    return land
