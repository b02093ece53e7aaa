"""Trackside structures. Each has its origin on the ground. It faces either -y, toward the
road, or -x, toward the oncoming cars."""

import random

from lettering import write
from mesh import Material, Mesh

CONCRETE = Material("concrete", 0xC4C1B8)
STEEL = Material("steel", 0x2A2F3A, 0.5)
ZINC = Material("zinc", 0x9BA3AB, 0.5)
WHITE = Material("white", 0xE9E8E2, 0.6)
ACCENT = Material("accent", 0xE8432A, 0.5)
BLUE = Material("blue", 0x1B5FC4, 0.5)
YELLOW = Material("yellow", 0xFFC61A, 0.5)
WINDOW = Material("lamp_window", 0x24405C, 0.08)
LAMP = Material("lamp", 0xFFF1D6, 0.3)
SHUTTER = Material("shutter", 0x596273, 0.5)
SHIRTS = [
    Material(f"shirt_{i}", colour)
    for i, colour in enumerate([0xE8432A, 0x1F7BEA, 0xFFC61A, 0xF4F4F0, 0x19B37A, 0x2A2F3A])
]
FACES = [Material(f"face_{i}", colour) for i, colour in enumerate([0xF0C8A8, 0xC68E62, 0x7A4E32])]


def gantry_tower() -> Mesh:
    mesh = Mesh()
    corners = [(-0.45, -0.45), (0.45, -0.45), (0.45, 0.45), (-0.45, 0.45)]
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]]):
        mesh.rod(STEEL, ((x, y, 0), (x, y, 8.2)), 0.08)
        for bay in range(6):
            low, high = 1 + 1.2 * (bay + bay % 2), 1 + 1.2 * (bay + 1 - bay % 2)
            mesh.rod(STEEL, ((x, y, low), (next_x, next_y, high)), 0.045, 3)
    mesh.box(CONCRETE, (-0.65, -0.6, -2), (0.65, 0.6, 1.1))
    return mesh


def gantry_beam() -> Mesh:
    """One metre of a gantry's beam, which the game stretches across the road."""
    mesh = Mesh()
    mesh.box(STEEL, (-0.4, -0.5, 6.3), (0.4, 0.5, 8.1))
    for z in (6.2, 8.05):
        mesh.box(ACCENT, (-0.5, -0.5, z), (0.5, 0.5, z + 0.2))
    return mesh


def gantry_sign() -> Mesh:
    mesh = Mesh()
    for way in (-1, 1):
        write(mesh, LAMP, "HAIRPIN", 1.1, lambda u, v: (0.44 * way, u * way, 7.22 + v))
        for square in range(48):
            end, column, row = (-1, 1)[square // 24], square // 4 % 6, square % 4
            y, z = end * (4.2 + 0.4 * column), 6.42 + 0.4 * row
            corners = [(y - 0.2, z), (y + 0.2, z), (y + 0.2, z + 0.4), (y - 0.2, z + 0.4)]
            if (column + row) % 2:
                mesh.face(WHITE, [(0.44 * way, way * u, v) for u, v in corners])
    return mesh


def grandstand(level: int) -> Mesh:
    """A grandstand that is 30 m long, with its front edge on the x axis."""
    mesh, crowd = Mesh(), random.Random(1)
    for row in range(8):
        y, z = 1.05 * row, 1.7 + 0.68 * row
        mesh.box(CONCRETE, (-15, y, -3), (15, y + 1.05, z))
        for seat in range(36):
            x = 0.82 * seat - 14.6 + 0.15 * crowd.random()
            shirt, face, height = (
                crowd.choice(SHIRTS),
                crowd.choice(FACES),
                crowd.uniform(0.55, 0.9),
            )
            if seat % 12 == 11 or crowd.random() < 0.25:
                continue
            foot = (x, y + 0.6, z)
            if level == 0:
                mesh.turned(shirt, [(0.23, 0), (0.27, height - 0.1), (0, height + 0.05)], 4, foot)
                head = [(0, height - 0.04), (0.17, height + 0.14), (0, height + 0.33)]
                mesh.turned(face, head, 4, foot)
            else:
                mesh.face(
                    shirt, [(x - 0.33, y + 0.4, z), (x + 0.33, y + 0.4, z), (x, y + 0.9, z + 1.1)]
                )
    mesh.box(BLUE, (-15, -0.12, 0.6), (15, 0, 2.2))
    for x in (-10, 0, 10) if level == 0 else ():
        write(mesh, WHITE, "HAIRPIN", 0.8, lambda u, v: (x + u, -0.15, 1.55 + v))
    mesh.box(CONCRETE, (-15, 8.4, -3), (15, 8.7, 8))
    for x in (-15, -7.5, 0, 7.5, 15):
        mesh.rod(STEEL, ((x, 8.6, 0), (x, 8.6, 12.4)), 0.16)
        mesh.rod(STEEL, ((x, 8.6, 12.4), (x, 1, 10.9)), 0.05, 3)
    canopy = [(-0.8, 10.9), (3.5, 10.3), (9.2, 9.1), (9.2, 9.3), (3.5, 10.6), (-0.8, 11.05)]
    for bay in range(8):
        ends = [[(3.8 * (bay + end) - 15.2, y, z) for y, z in canopy] for end in (0, 1)]
        mesh.prism((WHITE, ACCENT)[bay % 2], *ends)
    mesh.box(LAMP, (-14, 3.3, 10.2), (14, 3.6, 10.3))
    mesh.shade = lambda at: 0.72 if 0.2 < at[1] < 8.5 and 0 < at[2] < 8.5 else 1
    return mesh


def garage() -> Mesh:
    """The garage of one pit box. It is 11 m long, with its front on the x axis."""
    mesh = Mesh()
    mesh.box(WHITE, (-5.5, 0, -3), (5.5, 9, 7.2))
    mesh.box(SHUTTER, (-4, -0.05, 0), (4, 0, 3.6))
    for z in (0.9, 1.8, 2.7):
        mesh.face(
            STEEL, [(-4, -0.07, z), (4, -0.07, z), (4, -0.07, z + 0.06), (-4, -0.07, z + 0.06)]
        )
    mesh.box(ACCENT, (-5.5, -0.9, 3.9), (5.5, 0, 4.4))
    for pane in range(4):
        x = 2.7 * pane - 5.3
        mesh.face(
            WINDOW, [(x, -0.06, 4.9), (x + 2.5, -0.06, 4.9), (x + 2.5, -0.06, 6.7), (x, -0.06, 6.7)]
        )
    mesh.box(STEEL, (-5.5, -0.9, 7.2), (5.5, 9.3, 7.45))
    return mesh


def braking_board(metres: int) -> Mesh:
    mesh = Mesh()
    mesh.box(WHITE, (0, -1.15, 1.5), (0.08, 1.15, 2.8))
    mesh.box(ACCENT, (-0.01, -1.15, 1.32), (0.09, 1.15, 1.5))
    write(mesh, STEEL, str(metres), 0.85, lambda u, v: (-0.02, -u, 2.15 + v))
    for y in (-0.8, 0.8):
        mesh.rod(ZINC, ((0.12, y, -2), (0.12, y, 2.6)), 0.05)
    return mesh


def hoarding(ground: Material, letters: Material) -> Mesh:
    mesh = Mesh()
    mesh.box(ground, (-4.5, 0, 1.5), (4.5, 0.12, 3.5))
    write(mesh, letters, "HAIRPIN", 1.15, lambda u, v: (u, -0.03, 2.5 + v))
    for x in (-3.5, 3.5):
        mesh.rod(ZINC, ((x, 0.2, -2), (x, 0.2, 3.3)), 0.08)
    return mesh


def floodlight() -> Mesh:
    """A floodlight on a mast, with its lamp at (0, -1.6, 10.9)."""
    mesh = Mesh()
    mesh.turned(ZINC, [(0.17, -3), (0.08, 10.6)], 5)
    mesh.rod(ZINC, ((0, 0, 10.55), (0, -1.2, 11.1)), 0.06)
    head = [(-2.0, 11.22), (-1.1, 11.0), (-1.1, 11.2), (-2.0, 11.34)]
    mesh.prism(STEEL, *([(x, y, z) for y, z in head] for x in (-0.45, 0.45)))
    lens = [(-1.95, 11.2), (-1.6, 10.95), (-1.15, 11.0)]
    mesh.prism(LAMP, *([(x, y, z) for y, z in lens] for x in (-0.38, 0.38)))
    return mesh


def brazier() -> Mesh:
    """A brazier, whose fire is 2.2 m above the ground."""
    mesh = Mesh()
    mesh.turned(CONCRETE, [(0.42, -2), (0.3, 1.55), (0, 1.55)], 6)
    mesh.turned(STEEL, [(0.15, 1.55), (0.5, 1.75), (0.62, 2.05), (0, 1.95)], 8)
    return mesh


def scenery_model() -> dict[str, Mesh]:
    return {
        "gantry_tower": gantry_tower(),
        "gantry_beam": gantry_beam(),
        "gantry_sign": gantry_sign(),
        "garage": garage(),
        "grandstand_LOD_0": grandstand(0),
        "grandstand_LOD_1": grandstand(1),
        "hoarding_0": hoarding(ACCENT, WHITE),
        "hoarding_1": hoarding(BLUE, WHITE),
        "hoarding_2": hoarding(YELLOW, STEEL),
        "floodlight": floodlight(),
        "brazier": brazier(),
        **{f"board_{metres}": braking_board(metres) for metres in (50, 100, 150)},
    }
