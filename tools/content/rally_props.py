"""The props of the rally's open country. Each has its origin on the ground."""

import math
import random

from country import Box, Kind, standing
from mesh import Material, Mesh, Point, circle, step

SANDSTONE = Material("concrete_sandstone", 0xB9835A)
GRANITE = Material("concrete_granite", 0x77767A)
SNOW = Material("snow", 0xF2F6FC)
PLASTER = Material("concrete_plaster", 0xD9C3A0)
BRICK = Material("concrete_brick", 0xA8603F)
RUST = Material("concrete_rust", 0x8A4526, 0.8)
FADED = Material("concrete_faded", 0x5E8C8A, 0.7)
SOOT = Material("soot", 0x1D1B1A)
TIMBER = Material("timber", 0xB58A52)
DARK_TIMBER = Material("dark_timber", 0x7A5A36)
DRUM = Material("drum", 0xC9401F, 0.5)
HAZARD = Material("hazard", 0xF2B51A, 0.5)
BEACON = Material("beacon", 0xFF7A1A, 0.4, 1.0)


def rock(
    material: Material, radii: Point, middle: float, seed: int, cap: Material | None = None
) -> Mesh:
    mesh, chance = Mesh(), random.Random(seed)
    rings = []
    for level, (wide, high) in enumerate(
        [(0, -1), (0.7, -0.8), (1, -0.15), (0.95, 0.45), (0.55, 0.92), (0, 1)]
    ):
        ring = []
        for c, s in circle(8, 0.4 * level):
            out = wide * chance.uniform(0.85, 1.12)
            ring.append(
                (
                    radii[0] * out * c,
                    radii[1] * out * s,
                    middle + radii[2] * (high + wide * chance.uniform(-0.1, 0.1)),
                )
            )
        rings.append(ring)
    mesh.loft(rings, lambda i, j: cap if cap and i >= 3 else material, crease_degrees=15)
    return mesh


def wheels(mesh: Mesh, places: list[Point], radius: float) -> None:
    for x, y, z in places:
        ends = (
            [(x + radius * c, y + side, z - radius * s) for c, s in circle(10)]
            for side in (-0.4 * radius, 0.4 * radius)
        )
        mesh.prism(SOOT, *ends)


def extrude(
    mesh: Mesh, material: Material, outline: list[tuple[float, float]], width: float
) -> None:
    """Extrudes a convex outline along y. It is in x and z, clockwise as seen from the right."""
    mesh.prism(material, *([(x, y, z) for x, z in outline] for y in (-width / 2, width / 2)))


def car_wreck() -> Mesh:
    mesh = Mesh()
    extrude(mesh, RUST, [(-2.1, 0.05), (-2.15, 0.75), (1.1, 0.8), (2.05, 0.55), (2.1, 0.05)], 1.75)
    extrude(mesh, SOOT, [(-1.45, 0.75), (-1.05, 1.25), (0.35, 1.2), (0.9, 0.75)], 1.42)
    extrude(mesh, FADED, [(-1.15, 1.22), (-1.05, 1.31), (0.35, 1.26), (0.45, 1.17)], 1.55)
    extrude(mesh, FADED, [(1.0, 0.8), (1.7, 1.5), (1.75, 1.46), (1.06, 0.78)], 1.4)
    for y in (-0.74, 0.74):
        for foot, top in ((-1.5, -1.1), (-0.3, -0.3), (0.95, 0.4)):
            mesh.rod(RUST, ((foot, y, 0.75), (top, y, 1.24)), 0.06)
    wheels(mesh, [(-1.3, 0.82, 0.25), (1.3, -0.82, 0.25), (-1.3, -0.82, 0.25)], 0.34)
    return mesh


def bus_wreck() -> Mesh:
    mesh = Mesh()
    extrude(mesh, RUST, [(-5, -0.3), (-5, 1.3), (5, 1.3), (5, -0.3)], 2.5)
    extrude(mesh, SOOT, [(-4.9, 1.3), (-4.9, 2.2), (4.7, 2.2), (4.9, 1.3)], 2.36)
    extrude(mesh, FADED, [(-5, 2.2), (-4.7, 2.65), (4.3, 2.65), (4.8, 2.2)], 2.5)
    for pillar in range(8):
        mesh.box(FADED, (1.36 * pillar - 5, -1.25, 1.3), (1.36 * pillar - 4.8, 1.25, 2.2))
    wheels(mesh, [(x, y, 0.25) for x in (-3, 3.2) for y in (-1.15, 1.15)], 0.5)
    return mesh


def broken_wall(length: float, height: float, seed: int) -> Mesh:
    """A wall along x, with a ragged top and peeling plaster."""
    mesh, chance = Mesh(), random.Random(seed)
    columns = round(length / 0.9)
    for column in range(columns):
        left, right = (length * ((column + end) / columns - 0.5) for end in (0, 1))
        top = height * (0.75 + 0.25 * math.sin(seed + 0.6 * column)) - chance.uniform(0, 0.5)
        window = column % 4 == 2 and top > 2.7
        for low, high in [(-2, 1.2), (2.3, top)] if window else [(-2, top)]:
            mesh.box(BRICK, (left, -0.27, low), (right, 0.27, high))
            mesh.box(
                PLASTER, (left, -0.3, low + 0.02), (right, 0.3, high - chance.uniform(0.02, 0.4))
            )
    return mesh


def ruin() -> Kind:
    """Three walls of a house."""
    mesh = Mesh()
    mesh.add(broken_wall(9, 4.6, 1), (0, 3.5, 0))
    for x, seed in ((-4.2, 2), (4.2, 5)):
        for material, points, _ in broken_wall(7, 4, seed).triangles():
            mesh.face(material, [(x - v, u, z) for u, v, z in points])
    mesh.rod(DARK_TIMBER, ((-4, 1, 3), (1, 2.6, 0)), 0.13)
    sides = [Box((x, 0, 0.7), (0.6, 7, 5.4)) for x in (-4.2, 4.2)]
    return Kind(mesh, "stone", [Box((0, 3.5, 0.9), (9, 0.6, 5.8)), *sides])


def water_tower() -> Mesh:
    mesh = Mesh()
    feet = [(2.2 * c, 2.2 * s) for c, s in circle(4, 0.5)]
    for (x, y), (u, v) in zip(feet, [*feet[1:], feet[0]]):
        mesh.rod(RUST, ((x, y, -1), (0.7 * x, 0.7 * y, 10)), 0.14)
        for low, high in ((0.5, 5), (9.5, 5)):
            mesh.rod(
                RUST,
                ((x * (1 - 0.03 * low), y * (1 - 0.03 * low), low), (0.85 * u, 0.85 * v, high)),
                0.06,
            )
    mesh.turned(FADED, [(0, 9.6), (2.7, 10), (2.7, 13.6)], 12)
    mesh.turned(RUST, [(2.95, 13.5), (0, 15)], 12)
    return mesh


def dead_tree() -> Mesh:
    mesh, chance = Mesh(), random.Random(4)

    def grow(foot: Point, way: Point, length: float, radius: float) -> None:
        tip = step(foot, way, length)
        mesh.rod(DARK_TIMBER, (foot, tip), radius, 5 if radius > 0.1 else 3)
        for _ in range(0 if radius < 0.05 else 2 + (radius > 0.2)):
            bent = step(way, (chance.uniform(-0.8, 0.8), chance.uniform(-0.8, 0.8), -0.1))
            grow(tip, bent, 0.62 * length, 0.55 * radius)

    grow((0, 0, -0.5), (0, 0, 1), 3, 0.24)
    return mesh


def barrel() -> Mesh:
    mesh = Mesh()
    ribs = [(0.3 + 0.02 * (i == 1), z + 0.03 * i) for z in (0.27, 0.57) for i in range(3)]
    mesh.turned(DRUM, [(0, 0), (0.3, 0), *ribs, (0.3, 0.9)], 10)
    mesh.turned(SOOT, [(0.3, 0.9), (0, 0.88)], 10)
    return mesh


def crate() -> Mesh:
    mesh = Mesh()
    mesh.box(TIMBER, (-0.47, -0.47, 0.03), (0.47, 0.47, 0.97))
    for a in (-0.45, 0.45):
        for b in (-0.45, 0.45):
            mesh.box(DARK_TIMBER, (a - 0.05, b - 0.05, 0), (a + 0.05, b + 0.05, 1))
            mesh.box(DARK_TIMBER, (-0.4, a - 0.05, b + 0.45), (0.4, a + 0.05, b + 0.55))
            mesh.box(DARK_TIMBER, (a - 0.05, -0.4, b + 0.45), (a + 0.05, 0.4, b + 0.55))
    return mesh


def fence() -> Mesh:
    mesh = Mesh()
    for x in (-1.35, 1.35):
        mesh.box(DARK_TIMBER, (x - 0.06, -0.06, 0), (x + 0.06, 0.06, 1.2))
    for z in (0.4, 0.9):
        mesh.box(TIMBER, (-1.5, -0.1, z), (1.5, -0.06, z + 0.18))
    return mesh


def gate() -> Mesh:
    """The town's gate, which spans y."""
    mesh = Mesh()
    for panel in range(12):
        y = 1.5 * panel - 9
        mesh.box((RUST, FADED, RUST)[panel % 3], (-0.15, y, 0), (0.15, y + 1.5, 3.2))
        mesh.box((HAZARD, SOOT)[panel % 2], (-0.2, y, 0.2), (0.2, y + 1.5, 0.9))
    return mesh


def gateway() -> Kind:
    """The frame that the gate is hoisted in."""
    mesh = Mesh()
    for y in (-9.9, 9.9):
        mesh.box(PLASTER, (-0.9, y - 0.9, -2), (0.9, y + 0.9, 8.6))
        mesh.turned(BEACON, [(0.25, 9.2), (0.2, 9.7), (0, 9.75)], 6, (0, y, 0))
    mesh.box(RUST, (-0.6, -11, 8.6), (0.6, 11, 9.2))
    return Kind(mesh, "stone", [Box((0, y, 3.3), (1.8, 1.8, 10.6)) for y in (-9.9, 9.9)])


def hauler() -> Mesh:
    """A mining truck, which moves as a hazard and has no driver."""
    mesh = Mesh()
    mesh.box(SOOT, (-3.6, -1.3, 0.8), (3.9, 1.3, 1.9))
    extrude(mesh, HAZARD, [(-4.2, 3.2), (-4, 3.9), (1.8, 4.1), (1.3, 1.9), (-2.2, 1.9)], 4.2)
    mesh.box(HAZARD, (1.9, -1.9, 1.5), (4.1, 1.9, 2.7))
    mesh.box(SOOT, (2.2, 0.3, 2.7), (3.7, 1.8, 3.6))
    mesh.turned(BEACON, [(0.22, 3.6), (0.18, 4.05), (0, 4.1)], 6, (3, 1, 0))
    mesh.add(rock(SANDSTONE, (2.3, 1.7, 0.8), 3.9, 8), (-1.1, 0, 0))
    wheels(mesh, [(x, y, 1.1) for x in (-2.3, 2.6) for y in (-1.7, 1.7)], 1.1)
    return mesh


def rally_kinds() -> dict[str, Kind]:
    return {
        "boulder": Kind(
            rock(SANDSTONE, (1.35, 1.1, 1.2), 0.5, 1), "stone", [standing(2.1, 1.7, 1.4, 0.6)]
        ),
        "crag": Kind(
            rock(GRANITE, (1.35, 1.1, 1.3), 0.4, 2, SNOW), "stone", [standing(2.1, 1.7, 1.4, 0.9)]
        ),
        "falling_rock": Kind(
            rock(SANDSTONE, (1.35, 1.35, 1.35), 0, 3), "stone", [Box((0, 0, 0), (2, 2, 2))]
        ),
        "conifer": Kind(None, "wood", [standing(0.55, 0.55, 8, 1)]),
        "dead_tree": Kind(dead_tree(), "wood", [standing(0.45, 0.45, 3, 0.5)]),
        "car_wreck": Kind(car_wreck(), "metal", [standing(4.2, 1.8, 1.2, 0.3)]),
        "bus_wreck": Kind(bus_wreck(), "metal", [standing(10, 2.5, 2.6, 0.4)]),
        "ruin": ruin(),
        "wall": Kind(broken_wall(18, 3.4, 3), "stone", [standing(18, 0.6, 2.6, 2)]),
        "water_tower": Kind(water_tower(), "metal", [standing(3.2, 3.2, 14, 1)]),
        "gateway": gateway(),
        "gate": Kind(gate(), "metal", [standing(0.4, 18, 3.2)]),
        "hauler": Kind(hauler(), "metal", [standing(8, 4.2, 4)]),
        "barrel": Kind(barrel(), "metal", [standing(0.54, 0.54, 0.9)], {"mass_kg": 22}),
        "crate": Kind(crate(), "wood", [standing(1, 1, 1)], {"mass_kg": 30, "breaks_at_m_s": 9}),
        "fence": Kind(
            fence(), "wood", [standing(3, 0.3, 1.2)], {"mass_kg": 18, "breaks_at_m_s": 3}
        ),
    }
