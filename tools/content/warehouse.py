"""The arena's track. It is the same when turned half round, so the spawn points are fair."""

import math

from arena_props import DECK_HEIGHT, HALL
from country import Country, rounded


def add_half(land: Country, way: int) -> None:
    def put(model: str, x: float, y: float, heading: float = 0, lift: float = 0) -> None:
        land.put(model, (way * x, way * y), heading + (0 if way > 0 else 180), lift)

    def pickup(x: float, y: float, points: int, z: float = 0) -> None:
        land.add("pickups", rounded([way * x, way * y, z, points]))

    put("ramp", -4, 0)
    put("landing", 20, 12)
    put("ramp", 17.75, 12)
    put("kicker", 16.5, -3, 90)
    for x, y, heading in ((-17.5, 14.2, 0), (-17.5, 9.6, 0), (4, 14.2, 0), (21.5, 1.5, 90)):
        put("rack", x, y, heading)
    for x, y in ((-5.5, 12.5), (16.5, 3.2)):
        for layer in range(3):
            for place in range(3 - layer):
                put("carton", x + 0.42 * (place + layer / 2 - 1), y, 0, 0.28 * layer)
    for x, y, heading in ((9, 9.3, 20), (10, 8.4, 65), (-11, 5, 40), (-23, 6, 10), (2, 4.6, 80)):
        put("carton", x, y, heading)
    for cone in range(4):
        put("cone", 1.6 * cone - 2.4, 7.6)

    pickup(2.2, 0, 200, DECK_HEIGHT)
    pickup(20.4, 12, 200, DECK_HEIGHT)
    for x, y in ((-19.5, 11.9), (-15.5, 11.9), (24, 1.5), (4, 16.4), (-23.5, 16.2)):
        pickup(x, y, 100)
    for x, y in (
        (11, 3),
        (13.5, 6.5),
        (7, 6.5),
        (0, 5.2),
        (-7, 6.5),
        (-12, 12),
        (-3, 10.5),
        (3, 11),
        (9.5, 12),
        (12, 16),
        (-8, 16),
        (19, 6.5),
        (-19, 6.5),
        (14, -1),
        (-13.5, 5),
        (23.5, 8),
    ):
        pickup(x, y, 50)
    for x, y in ((11, 0), (-10, 9.5)):
        pickup(x, y, 0)


def spawn_points() -> list[list[float]]:
    """Spawn points round the middle, facing out. Each successive four are spread evenly."""
    slots = []
    for share in (4, 2, 6, 3, 5, 1, 7, 0):
        angle = math.radians(18 + 9 * share)
        x, y = 10.4 * math.cos(angle), 3 + 5.8 * math.sin(angle)
        for u, v in ((1, 1), (-1, -1), (-1, 1), (1, -1)):
            slots.append(
                rounded(
                    [
                        round(value, 2)
                        for value in (-u * x, v * y, math.degrees(math.atan2(v * y, u * x)))
                    ]
                )
            )
    return slots


def warehouse() -> Country:
    land = Country("Warehouse", "indoor", (28, 20), 2)
    land.put("hall", (0, 0))
    land.put("deck", (0, 0))
    for way in (1, -1):
        add_half(land, way)
    for x in (-21, -12.6, -4.2, 4.2, 12.6, 21):
        for y in (-12, 0, 12):
            land.put("lamp", (x, y), 0, HALL[2] - 1.6)
            land.add("lamps", rounded([x, y, HALL[2] - 1.7, 15]))
    for name, title, seconds in (
        ("round", "Round", 90),
        ("sprint", "Sprint", 40),
        ("marathon", "Marathon", 240),
    ):
        event = {"name": name, "title": title, "mode": "arena", "goal": "score", "seconds": seconds}
        land.add("events", {**event, "start": [0, 0, 0], "grid": spawn_points()})
    return land
