"""What stands beside a road. Each part has its origin on the ground."""

import random

from mesh import Material, Mesh, circle

BARK = Material("bark", 0x5B4332)
NEEDLES = Material("needles", 0x2F6B3C)
LEAVES = Material("leaves", 0x5E9A38)
CONCRETE = Material("concrete", 0xC9C7C0)
STEEL = Material("steel", 0x2A2F3A, 0.6)
WHITE = Material("white", 0xF4F4F0)
ACCENT = Material("accent", 0xF2482B, 0.6)
GLASS = Material("glass", 0x1B3148, 0.15)
SHUTTER = Material("shutter", 0x596273)
SHIRTS = [
    Material(f"shirt_{i}", colour)
    for i, colour in enumerate([0xF2482B, 0x1F7BEA, 0xFFC61A, 0xF4F4F0, 0x19B37A, 0x2A2F3A])
]


FACES = [Material(f"face_{i}", colour) for i, colour in enumerate([0xF0C8A8, 0xC68E62, 0x7A4E32])]


def turned(mesh: Mesh, material: Material, outline: list[tuple[float, float]], sides: int) -> None:
    """A solid of revolution from pairs of radius and height, bottom first."""
    rings = [[(radius * c, radius * s, z) for c, s in circle(sides)] for radius, z in outline]
    mesh.loft(rings, lambda i, j: material, crease_degrees=70)


def conifer() -> Mesh:
    mesh = Mesh()
    turned(mesh, BARK, [(0.35, -1), (0.22, 3)], 4)
    for radius, base, top in [(3.0, 1.8, 7.5), (2.3, 4.8, 10), (1.5, 7.8, 12.5)]:
        turned(mesh, NEEDLES, [(0, base + 0.4), (radius, base), (0, top)], 6)
    return mesh


def broadleaf() -> Mesh:
    mesh = Mesh()
    turned(mesh, BARK, [(0.42, -1), (0.26, 3.4)], 4)
    turned(mesh, LEAVES, [(0, 2.4), (2.7, 3.2), (3.6, 5.2), (2.9, 7.3), (1.5, 8.6), (0, 9)], 7)
    return mesh


def gantry() -> Mesh:
    """Spans 20 m; the renderer stretches it to the road."""
    mesh = Mesh()
    for side in (-1, 1):
        mesh.box(STEEL, (-0.35, side * 10, -1), (0.35, side * 10.5, 7.7))
    mesh.box(ACCENT, (-0.3, -10, 5.9), (0.3, 10, 7.6))
    for column in range(24):
        for row in range(3):
            y, z = -4.8 + 0.4 * column, 6.06 + 0.46 * row
            mesh.box([WHITE, STEEL][(column + row) % 2], (-0.34, y, z), (0.34, y + 0.4, z + 0.46))
    return mesh


def grandstand() -> Mesh:
    """30 m along x, facing -y, with its front edge on the x axis."""
    mesh = Mesh()
    crowd = random.Random(1)
    for row in range(7):
        y, z = 1.2 * row, 1.6 + 0.75 * row
        mesh.box(CONCRETE, (-15, y, -3), (15, y + 1.2, z))
        for seat in range(30):
            if crowd.random() < 0.7:
                x = seat - 14.8 + 0.2 * crowd.random()
                mesh.box(crowd.choice(SHIRTS), (x, y + 0.5, z), (x + 0.48, y + 0.8, z + 0.6))
                mesh.box(
                    crowd.choice(FACES),
                    (x + 0.12, y + 0.52, z + 0.6),
                    (x + 0.36, y + 0.76, z + 0.88),
                )
    mesh.box(ACCENT, (-15, -0.1, 0.7), (15, 0, 2.0))
    mesh.box(CONCRETE, (-15, 8.4, -3), (15, 8.7, 7.4))
    for x in (-14.8, -5, 5, 14.8):
        mesh.box(STEEL, (x - 0.15, 8.3, 0), (x + 0.15, 8.75, 9.2))
    roof = [(-0.6, 10.1), (9.0, 9.0), (9.0, 9.3), (-0.6, 10.3)]
    mesh.prism(WHITE, [(-15.4, y, z) for y, z in roof], [(15.4, y, z) for y, z in roof])
    return mesh


def garage() -> Mesh:
    """One pit box's 11 m along x, facing -y, with its front on the x axis."""
    mesh = Mesh()
    mesh.box(WHITE, (-5.5, 0, -3), (5.5, 9, 7.2))
    for slat in range(8):
        mesh.box(SHUTTER, (-4, -0.08, 0.45 * slat), (4, 0, 0.45 * slat + 0.42))
    mesh.box(ACCENT, (-5.5, -0.5, 3.9), (5.5, 0, 4.5))
    for pane in range(4):
        mesh.box(GLASS, (2.7 * pane - 5.3, -0.06, 4.9), (2.7 * pane - 2.8, 0, 6.7))
    mesh.box(STEEL, (-5.5, -0.6, 7.2), (5.5, 9.3, 7.45))
    return mesh


def scenery_model() -> dict[str, Mesh]:
    return {
        "conifer": conifer(),
        "broadleaf": broadleaf(),
        "gantry": gantry(),
        "garage": garage(),
        "grandstand": grandstand(),
    }
