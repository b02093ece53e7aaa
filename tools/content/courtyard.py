"""The duel's ground: a flagged yard within arcades, and torches along its walls."""

import math
import random

from country import Box, Country, Kind, rounded, standing
from mesh import Material, Mesh, circle

HALF = 8.0  # m from the middle to each wall
TORCH_HEIGHT = 2.3

FLAGS = [
    Material(f"concrete_flag_{i}", c, 0.6) for i, c in enumerate([0x8F8A82, 0x7E7A75, 0x99928A])
]
STONES = [Material(f"concrete_stone_{i}", c) for i, c in enumerate([0xA59B8A, 0x968D7E, 0xB0A694])]
MORTAR = Material("mortar", 0x35322E)
SHADE = Material("shade", 0x14120F)
IRON = Material("iron", 0x24242A, 0.5)
EMBERS = Material("embers", 0xFF7A20, 0.8, 2.5)
GOLD = Material("gold", 0xD9A640, 0.6)
CLOTHS = [Material("crimson", 0x8E1C1C), Material("azure", 0x1F3F86)]


def paving() -> Mesh:
    mesh, chance = Mesh(), random.Random(3)
    edge = HALF + 1
    mesh.face(
        MORTAR, [(-edge, -edge, 0.01), (edge, -edge, 0.01), (edge, edge, 0.01), (-edge, edge, 0.01)]
    )
    for row in range(20):
        for column in range(-1, 14):
            x, y = 1.2 * (column + row % 2 / 2) - HALF, 0.8 * row - HALF
            corners = [(x, y), (x + 1.17, y), (x + 1.17, y + 0.77), (x, y + 0.77)]
            mesh.face(chance.choice(FLAGS), [(*corner, 0.02) for corner in corners])
    ring = circle(48)
    for first, second in zip(ring, ring[1:] + ring[:1]):
        ends = ((first, 3.4), (first, 3.52), (second, 3.52), (second, 3.4))
        mesh.face(GOLD, [(radius * c, radius * s, 0.025) for (c, s), radius in ends])
    return mesh


def add_arch(mesh: Mesh, middle: float) -> None:
    curve = [(math.cos(math.pi * i / 9), math.sin(math.pi * i / 9)) for i in range(10)]
    opening = [(middle + 0.95 * c, 2 + 0.95 * s) for c, s in curve]
    mesh.face(SHADE, [(0.07, y, z) for y, z in [(middle + 0.95, 0), *opening, (middle - 0.95, 0)]])
    for i, (first, second) in enumerate(zip(curve, curve[1:])):
        ends = ((first, 0.95), (first, 1.25), (second, 1.25), (second, 0.95))
        block = [(middle + radius * c, 2 + radius * s) for (c, s), radius in ends]
        mesh.prism(STONES[2 * (i % 2)], *([(x, y, z) for y, z in block] for x in (0, 0.18)))
    for side in (-1, 1):
        mesh.box(STONES[2], (0, middle + 0.95 * side, 0), (0.18, middle + 1.25 * side, 2))
    for bar in range(-3, 4):
        mesh.rod(IRON, ((0.11, middle + 0.25 * bar, 0), (0.11, middle + 0.25 * bar, 2.95)), 0.02)
    for z in (0.7, 1.4, 2.1):
        mesh.rod(IRON, ((0.11, middle - 0.95, z), (0.11, middle + 0.95, z)), 0.02)


def rampart() -> Mesh:
    """A wall that runs along y and faces +x."""
    mesh, chance = Mesh(), random.Random(5)
    mesh.box(MORTAR, (-1, -HALF - 1, 0), (0.02, HALF + 1, 5.5))
    for course in range(11):
        for block in range(-1, 16):
            y, z = block + course % 2 / 2 - HALF, 0.5 * course
            corners = [(y, z), (y + 0.97, z), (y + 0.97, z + 0.475), (y, z + 0.475)]
            mesh.face(chance.choice(STONES), [(0.05, *corner) for corner in corners])
    mesh.box(STONES[2], (-1, -HALF, 5.3), (0.3, HALF, 5.6))
    for merlon in range(10):
        y = 1.6 * merlon - HALF + 0.35
        mesh.box(STONES[1], (-0.3, y, 5.6), (0.3, y + 0.9, 6.5))
    for i, middle in enumerate((-5, 0, 5)):
        add_arch(mesh, middle)
        banner = [(-0.5, 5.2), (-0.5, 3.9), (0, 3.5), (0.5, 3.9), (0.5, 5.2)]
        mesh.face(CLOTHS[i % 2], [(0.2, middle + y, z) for y, z in banner])
        mesh.face(GOLD, [(0.21, middle + 0.2 * c, 4.45 + 0.32 * s) for c, s in circle(4)])
    return mesh


def torch() -> Mesh:
    mesh = Mesh()
    mesh.turned(
        STONES[1], [(0.26, 0), (0.26, 0.25), (0.16, 0.32), (0.13, 1.5), (0.2, 1.6), (0, 1.6)], 8
    )
    top = TORCH_HEIGHT
    mesh.turned(IRON, [(0.03, 1.6), (0.03, top - 0.3), (0.13, top - 0.18), (0.16, top - 0.05)], 8)
    mesh.turned(EMBERS, [(0.15, top - 0.06), (0.1, top), (0, top + 0.02)], 8)
    return mesh


def courtyard_kinds() -> dict[str, Kind]:
    return {
        "paving": Kind(paving(), "stone", []),
        "rampart": Kind(rampart(), "stone", [Box((-0.4, 0, 3), (1.2, 2 * HALF + 2, 7))]),
        "torch": Kind(torch(), "stone", [standing(0.4, 0.4, TORCH_HEIGHT)]),
    }


def courtyard() -> Country:
    land = Country("Courtyard", "temperate", (33, 33), 4)
    land.put("paving", (0, 0))
    for quarter, (c, s) in enumerate(circle(4)):
        land.put("rampart", (-HALF * c, -HALF * s), 90 * quarter)
        for along in (-2.5, 2.5):
            at = ((0.9 - HALF) * c - along * s, (0.9 - HALF) * s + along * c)
            land.put("torch", at)
            land.add("fires_m", rounded([*at, TORCH_HEIGHT]))
    event = {"name": "duel", "title": "Duel", "mode": "duel", "goal": "score", "seconds": 60}
    land.add("events", {**event, "start": [0, 0, 0], "grid": [[2.5, 0], [-2.5, 0, 180]]})
    return land
