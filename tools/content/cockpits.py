"""The interior of a car. It needs its own mesh, since the body is invisible from inside."""

from typing import Any

from mesh import Material, Mesh, Point, circle

CABIN = Material("cabin", 0x34373F, 0.85, 0.06)
PADDING = Material("padding", 0x1D1F25, 0.9, 0.06)
CAGE = Material("cage", 0xB9C0C9, 0.45, 0.08)
DIAL = Material("dial", 0xE9EDF5, 0.6, 0.5)
MARK = Material("mark", 0xF2482B, 0.6, 0.6)
PAINT = Material("paint", 0xFFFFFF, 0.3)


def eye_of(car: dict[str, Any]) -> Point:
    """The position of the driver's eye. It must match that of the game's cockpit camera."""
    return -0.5, 0.33, car["clearance_m"] + car["size_m"][2] - 0.14


def cockpit(car: dict[str, Any]) -> Mesh:
    x, y, z = eye_of(car)
    half = Mesh()
    dash = [(0.78, -0.9), (1.5, -0.9), (1.5, -0.232), (0.9, -0.225), (0.8, -0.27), (0.76, -0.4)]
    half.prism(CABIN, *([(x + u, side, z + v) for u, v in dash[::-1]] for side in (0, 0.86)))
    half.box(PADDING, (x - 1, 0.8, z - 0.9), (x + 1.3, 0.88, z - 0.27))
    half.box(PADDING, (x - 1, 0, z - 0.95), (x + 1.3, 0.88, z - 0.85))
    half.box(PADDING, (x - 1, 0, z + 0.27), (x + 0.68, 0.72, z + 0.33))
    corner = (x + 0.66, 0.7, z + 0.28)
    half.rod(CABIN, ((x + 1.36, 0.84, z - 0.28), corner), 0.04, 6)
    half.rod(CAGE, ((x + 1.1, 0.8, z - 0.3), (x + 0.55, 0.68, z + 0.25)), 0.016, 8)
    half.rod(CABIN, ((x - 0.35, 0.84, z - 0.28), (x - 0.35, 0.7, z + 0.28)), 0.05, 6)
    mesh = Mesh()
    mesh.add(half)
    mesh.add(half, mirrored=True)

    hood = [(y + 0.2 * c, z - 0.3 + 0.115 * s) for c, s in circle(12)]
    mesh.prism(PADDING, *([(x + depth, u, v) for u, v in hood] for depth in (0.75, 1.0)))
    for across in (-0.075, 0.075):
        for c, s in circle(12)[-2:] + circle(12)[:9]:
            at = (x + 0.745, y + across + 0.052 * c, z - 0.27 + 0.052 * s)
            tick = [(at[0], at[1] + 0.005 * u, at[2] + 0.005 * v) for u, v in circle(4)]
            mesh.face(MARK if c < -0.6 and s < 0.1 else DIAL, tick[::-1])
    return mesh


def needle() -> Mesh:
    """A dial's needle, which points up from the origin and faces the driver."""
    mesh = Mesh()
    mesh.face(
        MARK, [(0, 0.004, -0.008), (0, -0.004, -0.008), (0, -0.001, 0.048), (0, 0.001, 0.048)]
    )
    return mesh


def steering_wheel() -> Mesh:
    """A steering wheel centred on the origin, with its column along x."""
    mesh = Mesh()
    rings = [
        [(0.017 * u, (0.165 + 0.017 * v) * s, (0.165 + 0.017 * v) * c) for u, v in circle(8)]
        for c, s in [*circle(28, 0.5), circle(28, 0.5)[0]]
    ]
    mesh.loft(rings, lambda i, j: MARK if i == 27 else PADDING, crease_degrees=60)
    mesh.box(CABIN, (0, -0.16, -0.03), (0.015, 0.16, 0.012))
    mesh.box(CABIN, (0, -0.02, -0.16), (0.015, 0.02, 0))
    mesh.box(PADDING, (-0.012, -0.04, -0.045), (0.1, 0.04, 0.016))
    mesh.face(PAINT, [(-0.013, 0.016 * s, 0.016 * c - 0.014) for c, s in circle(12)])
    return mesh
