"""The models of the warehouse and its contents. Each model has its origin on the floor."""

import math
import random

from country import Box, Kind, standing
from lettering import write
from mesh import Material, Mesh

HALL = (26.0, 18.0, 7.0)  # Half its length and width, and its height.
DECK_HEIGHT = 0.8

FLOOR = Material("concrete_floor", 0x9A9892, 0.55)
BLOCKWORK = Material("concrete_blockwork", 0xBFC3C4)
DADO = Material("dado", 0x2C5F8A, 0.6)
ROOF = Material("roof", 0x4A4F58)
GIRDER = Material("girder", 0x30353F, 0.5)
UPRIGHT = Material("upright", 0x1F5FBF, 0.4)
BEAM = Material("beam", 0xF07818, 0.4)
LINE = Material("line", 0xF2C21A, 0.6)
WHITE = Material("white", 0xE9E8E2, 0.6)
DOOR = Material("door", 0xB8432E, 0.5)
BULB = Material("lamp", 0xFFF1D6, 0.3)
PLYWOOD = Material("concrete_plywood", 0xD2A566, 0.7)
PALLET = Material("pallet", 0xA37C48)
TAPE = Material("tape", 0xE4D3A8, 0.4)
CARDS = [Material(f"card_{i}", colour) for i, colour in enumerate([0xB98A55, 0xC79B66, 0xA87A48])]


def paint(
    mesh: Mesh, material: Material, low: tuple[float, float], high: tuple[float, float], z: float
) -> None:
    mesh.face(material, [(*low, z), (high[0], low[1], z), (*high, z), (low[0], high[1], z)])


def hall() -> Kind:
    mesh, (x, y, z) = Mesh(), HALL
    paint(mesh, FLOOR, (-x, -y), (x, y), 0)
    walls = [Box((side * (x + 1), 0, z / 2), (2, 2 * y + 4, z + 2)) for side in (-1, 1)]
    walls += [Box((0, side * (y + 1), z / 2), (2 * x + 4, 2, z + 2)) for side in (-1, 1)]
    for side in (-1, 1):
        for material, proud, top in ((BLOCKWORK, 0.0, z), (DADO, 0.02, 1.3)):
            mesh.box(material, (side * (x - proud), -y, 0), (side * (x + 1), y, top))
            mesh.box(material, (-x, side * (y - proud), 0), (x, side * (y + 1), top))
        paint(
            mesh,
            LINE,
            (1.5 - x, side * (y - 1.5) - 0.06),
            (x - 1.5, side * (y - 1.5) + 0.06),
            0.004,
        )
        paint(
            mesh,
            LINE,
            (side * (x - 1.5) - 0.06, 1.5 - y),
            (side * (x - 1.5) + 0.06, y - 1.5),
            0.004,
        )
        for door in (-9, 9):
            for slat in range(9):
                mesh.box(
                    DOOR,
                    (side * (x - 0.06), door - 2.2, 0.46 * slat),
                    (side * x, door + 2.2, 0.46 * slat + 0.42),
                )
        write(mesh, DOOR, "HAIRPIN", 1.5, lambda u, v: (side * u, side * (y - 0.03), 3.6 + v))
        write(mesh, WHITE, "HAIRPIN", 1.1, lambda u, v: (side * u, side * (v - 9.5), 0.004))
        for dash in range(-11, 12):
            paint(
                mesh,
                WHITE,
                (2 * dash - 0.5, side * 6.5 - 0.05),
                (2 * dash + 0.5, side * 6.5 + 0.05),
                0.004,
            )
    mesh.box(ROOF, (-x, -y, z), (x, y, z + 0.5))
    for frame in (-19.5, -6.5, 6.5, 19.5):
        mesh.box(GIRDER, (frame - 0.15, -y, z - 0.6), (frame + 0.15, y, z))
        for side in (-1, 1):
            mesh.box(GIRDER, (frame - 0.2, side * (y - 0.06), 0), (frame + 0.2, side * y, z))
    return Kind(mesh, "stone", [*walls, Box((0, 0, z + 1), (2 * x, 2 * y, 2))])


def lamp() -> Mesh:
    """A lamp that hangs from the roof, with its bulb at the origin."""
    mesh = Mesh()
    mesh.turned(GIRDER, [(0.5, 0.1), (0.15, 0.45), (0.02, 0.5), (0.02, 1.6)], 10)
    mesh.turned(BULB, [(0, -0.02), (0.3, 0.02), (0.48, 0.1)], 10)
    return mesh


def rack() -> Mesh:
    """A storage rack with three bays along x, stocked from the floor up."""
    mesh, chance = Mesh(), random.Random(6)
    for y in (-0.55, 0.55):
        for post in range(4):
            mesh.box(UPRIGHT, (2.6 * post - 3.95, y - 0.05, 0), (2.6 * post - 3.85, y + 0.05, 3.9))
        for z in (1.3, 2.6):
            mesh.box(BEAM, (-3.9, y - 0.04, z), (3.9, y + 0.04, z + 0.12))
    for z in (0, 1.42, 2.72):
        for place in range(6):
            x = 1.3 * place - 3.25
            mesh.box(PALLET, (x - 0.58, -0.55, z), (x + 0.58, 0.55, z + 0.13))
            for u in (-0.27, 0.27) if z == 0 or chance.random() < 0.8 else ():
                top = z + chance.uniform(0.5, 1.1)
                mesh.box(
                    chance.choice(CARDS), (x + u - 0.25, -0.5, z + 0.13), (x + u + 0.25, 0.5, top)
                )
                mesh.box(
                    TAPE, (x + u - 0.03, -0.505, top - 0.2), (x + u + 0.03, 0.505, top + 0.005)
                )
    return mesh


def deck(length: float, width: float) -> Kind:
    """A plywood platform on stacks of pallets."""
    mesh, x, y = Mesh(), length / 2, width / 2
    mesh.box(PLYWOOD, (-x, -y, DECK_HEIGHT - 0.05), (x, y, DECK_HEIGHT))
    mesh.box(GIRDER, (0.08 - x, 0.08 - y, 0), (x - 0.08, y - 0.08, DECK_HEIGHT - 0.05))
    for layer in range(5):
        mesh.box(PALLET, (-x, -y, 0.15 * layer), (x, y, 0.15 * layer + 0.07))
    for side in (-1, 1):
        paint(
            mesh,
            LINE,
            (-x, side * (y - 0.06) - 0.06),
            (x, side * (y - 0.06) + 0.06),
            DECK_HEIGHT + 0.004,
        )
    return Kind(mesh, "wood", [standing(length, width, DECK_HEIGHT, 0.5)], {"drivable": True})


def ramp(length: float, width: float, height: float) -> Kind:
    """A ramp that rises along x, with its top edge above the origin."""
    mesh, angle = Mesh(), math.atan2(height, length)
    outline = [(-length, 0), (0, height), (height * math.tan(angle), 0)]
    mesh.prism(PLYWOOD, *([(x, y, z) for x, z in outline] for y in (-width / 2, width / 2)))
    for chevron in range(1, 4):
        for side in (-1, 1):
            tip = length * (chevron / 4 - 1) + 0.25
            corners = [
                (tip, 0),
                (tip - 0.45, 0.35 * width * side),
                (tip - 0.7, 0.35 * width * side),
                (tip - 0.25, 0),
            ]
            mesh.face(DOOR, [(x, y, height * (1 + x / length) + 0.004) for x, y in corners[::side]])
    thick = height + 0.3
    middle = (thick / 2 * math.sin(angle) - length / 2, 0, height / 2 - thick / 2 * math.cos(angle))
    box = Box(middle, (math.hypot(length, height), width, thick), math.degrees(angle))
    return Kind(mesh, "wood", [box], {"drivable": True})


def carton() -> Mesh:
    mesh = Mesh()
    mesh.box(CARDS[1], (-0.2, -0.16, 0), (0.2, 0.16, 0.28))
    mesh.box(TAPE, (-0.203, -0.03, 0.18), (0.203, 0.03, 0.283))
    mesh.box(WHITE, (0.02, -0.163, 0.08), (0.15, 0.163, 0.17))
    return mesh


def cone() -> Mesh:
    mesh = Mesh()
    mesh.box(GIRDER, (-0.13, -0.13, 0), (0.13, 0.13, 0.025))
    for band, material in enumerate([BEAM, WHITE, BEAM]):
        mesh.turned(material, [(0.1 - 0.028 * i, 0.025 + 0.125 * i) for i in (band, band + 1)], 10)
    return mesh


def arena_kinds() -> dict[str, Kind]:
    return {
        "hall": hall(),
        "lamp": Kind(lamp(), "metal", []),
        "rack": Kind(rack(), "metal", [standing(7.9, 1.2, 3.9, 0.5)]),
        "deck": deck(8, 5),
        "landing": deck(4.5, 4.5),
        "ramp": ramp(4.2, 2.8, DECK_HEIGHT),
        "kicker": ramp(1.8, 1.8, 0.4),
        "carton": Kind(carton(), "card", [standing(0.4, 0.32, 0.28)], {"mass_kg": 0.35}),
        "cone": Kind(cone(), "card", [standing(0.22, 0.22, 0.4)], {"mass_kg": 0.25}),
    }
