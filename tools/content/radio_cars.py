"""The arena's cars. Each is modelled as large as a real car, and drawn at its file's scale."""

from dataclasses import dataclass
from typing import Any

from cars import ALLOY, BRAKE_LIGHT, GLASS, HEADLIGHT, PAINT, RUBBER, TRIM, suspension
from mesh import Material, Mesh, circle

PENNANT = Material("pennant", 0xFF5A1F, 0.6, 0.4)
HUB = Material("hub", 0xFFD21A, 0.4)


@dataclass(frozen=True)
class Shell:
    stations: list[
        tuple[float, float, float]
    ]  # Tail to nose: x, half width, height over the floor.
    glazed: tuple[int, ...]  # The stretches between stations that are windows.
    wing: float  # Its height over the floor.
    tyre_width: float


SHELLS = {
    "buggy": Shell(
        [
            (-1.6, 0.3, 0.35),
            (-1.2, 0.55, 0.6),
            (-0.6, 0.8, 1.0),
            (0.1, 0.8, 1.0),
            (0.75, 0.62, 0.55),
            (1.6, 0.3, 0.35),
            (1.85, 0.15, 0.2),
        ],
        (3,),
        1.25,
        0.44,
    ),
    "stomper": Shell(
        [
            (-1.9, 0.75, 0.85),
            (-0.55, 0.85, 0.9),
            (-0.45, 0.85, 1.5),
            (0.35, 0.85, 1.5),
            (0.85, 0.85, 0.98),
            (1.75, 0.8, 0.88),
            (1.9, 0.7, 0.5),
        ],
        (1, 3),
        1.2,
        0.6,
    ),
    "dart": Shell(
        [
            (-2.0, 0.6, 0.45),
            (-1.3, 0.72, 0.62),
            (-0.6, 0.9, 0.88),
            (0.0, 0.9, 0.88),
            (0.8, 0.72, 0.5),
            (1.7, 0.6, 0.3),
            (2.05, 0.55, 0.1),
        ],
        (1, 3),
        0.95,
        0.42,
    ),
}


def tyre(radius: float, width: float, level: int) -> Mesh:
    """A knobbly tyre, with its outer face to the left."""
    mesh, half = Mesh(), width / 2
    section = [
        (0, -half),
        (0.86 * radius, -half),
        (0.96 * radius, -0.6 * half),
        (0.96 * radius, 0.6 * half),
        (0.86 * radius, half),
        (0.55 * radius, half),
        (0.3 * radius, 0.5 * half),
        (0, 0.7 * half),
    ]
    bands = [TRIM, RUBBER, RUBBER, RUBBER, RUBBER, HUB, ALLOY]
    mesh.loft(
        [[(r * s, y, r * c) for c, s in circle([14, 8][level])] for r, y in section],
        lambda i, j: bands[i],
        50,
    )
    for knob, (c, s) in enumerate(circle(14) if level == 0 else []):
        y = half * (0.45 if knob % 2 else -0.45)
        corners = [
            (-0.06, y - 0.4 * half),
            (0.06, y - 0.4 * half),
            (0.06, y + 0.4 * half),
            (-0.06, y + 0.4 * half),
        ]
        mesh.prism(
            TRIM,
            *(
                [(r * s + u * c, v, r * c - u * s) for u, v in corners]
                for r in (0.88 * radius, 1.02 * radius)
            ),
        )
    return mesh


def hull(shell: Shell, floor: float) -> Mesh:
    mesh, fine = Mesh(), 3  # Rings between stations, so that dents have vertices to move.
    rings = []
    for index in range(fine * (len(shell.stations) - 1) + 1):
        before, after = (
            shell.stations[min(index // fine + i, len(shell.stations) - 1)] for i in (0, 1)
        )
        x, wide, high = (a + (b - a) * (index % fine) / fine for a, b in zip(before, after))
        belt = min(high, shell.stations[-3][2])
        half = [
            (0.8 * wide, 0),
            (wide, 0.3 * belt),
            (wide, 0.8 * belt),
            (0.72 * wide, 0.95 * high),
            (0.4 * wide, high),
        ]
        rings.append([(x, y, floor + z) for y, z in [*half, *((-y, z) for y, z in half[::-1])]])

    def material_at(i: int, j: int) -> Material:
        side_window = i // fine == 2 and j in (2, 6)
        return (
            TRIM
            if j in (0, 8, 9)
            else GLASS
            if side_window or (i // fine in shell.glazed and 3 <= j <= 5)
            else PAINT
        )

    mesh.loft(rings, material_at, 35)
    mesh.face(TRIM, rings[0][::-1])
    mesh.face(TRIM, rings[-1])
    for (x, wide, high), material in (
        (shell.stations[0], BRAKE_LIGHT),
        (shell.stations[-1], HEADLIGHT),
    ):
        for y in (-0.55 * wide, 0.55 * wide):
            mesh.box(
                material,
                (x - 0.04, y - 0.3 * wide, floor + 0.45 * high),
                (x + 0.04, y + 0.3 * wide, floor + 0.75 * high),
            )
    return mesh


def fittings(shell: Shell, floor: float) -> dict[str, Mesh]:
    wing, bumper, aerial = Mesh(), Mesh(), Mesh()
    tail, nose, top = shell.stations[0][0], shell.stations[-1][0], floor + shell.wing
    blade = [(tail + 0.45, top - 0.08), (tail - 0.2, top + 0.08), (tail + 0.3, top)]
    wing.prism(TRIM, *([(x, y, z) for x, z in blade] for y in (-0.85, 0.85)))
    for side in (-1, 1):
        wing.box(
            PAINT, (tail - 0.25, side * 0.85, top - 0.15), (tail + 0.45, side * 0.89, top + 0.16)
        )
        wing.rod(
            TRIM, ((tail + 0.45, side * 0.25, floor + 0.3), (tail + 0.15, side * 0.25, top)), 0.04
        )
    bumper.box(TRIM, (nose - 0.15, -0.8, floor - 0.02), (nose + 0.08, 0.8, floor + 0.12))
    aerial.rod(ALLOY, ((-0.8, -0.4, floor + 0.5), (-1.1, -0.4, floor + 2.5)), 0.015, 3)
    flag = [(-1.1, floor + 2.5), (-1.05, floor + 2.2), (-1.6, floor + 2.32)]
    aerial.prism(PENNANT, *([(x, y, z) for x, z in flag] for y in (-0.41, -0.39)))
    return {"loose_wing": wing, "loose_bumper": bumper, "loose_aerial": aerial}


def radio_model(name: str, car: dict[str, Any]) -> dict[str, Mesh]:
    shell, floor = SHELLS[name], car["clearance_m"] / car["scale"]
    parts = {"hull": hull(shell, floor), **fittings(shell, floor)}
    body = Mesh()
    for part in parts.values():
        body.add(part)
    radius = car["wheel_radius_m"] / car["scale"]
    parts |= {f"wheel_LOD_{level}": tyre(radius, shell.tyre_width, level) for level in range(2)}
    return {**parts, "body": body, "suspension": suspension()}
