"""Car models. The origin is on the ground, midway between the axles."""

import math
from dataclasses import dataclass
from typing import Any

from mesh import Material, Mesh, Point, circle

PAINT = Material("paint", 0xFFFFFF, 0.2)
STRIPE = Material("stripe", 0xF2F2EE, 0.25)
GLASS = Material("glass", 0x0D141C, 0.05)
TRIM = Material("trim", 0x17181B, 0.6)
RUBBER = Material("rubber", 0x1C1C1E)
ALLOY = Material("alloy", 0xC9CDD3, 0.35)
HEADLIGHT = Material("headlight", 0xF4F8FF, 0.1, 0.8)
BRAKE_LIGHT = Material("brake_light", 0xE01212, 0.2, 0.35)

Profile = list[tuple[float, float]]  # Values against x, from tail to nose.


@dataclass(frozen=True)
class Shape:
    half_width: Profile
    shoulder: Profile  # Height of the wings and doors.
    spine: Profile  # Height along the middle: boot, roof and bonnet.
    rear_window: tuple[float, float]
    windscreen: tuple[float, float]
    wing_height: float


SHAPES = {
    "gt": Shape(
        half_width=[
            (-2.25, 0.84),
            (-2.0, 0.94),
            (-1.33, 0.99),
            (-0.4, 0.93),
            (0.5, 0.93),
            (1.33, 0.98),
            (1.85, 0.92),
            (2.12, 0.8),
            (2.25, 0.6),
        ],
        shoulder=[
            (-2.25, 0.82),
            (-1.9, 0.87),
            (-1.33, 0.89),
            (-0.4, 0.8),
            (0.6, 0.78),
            (1.33, 0.81),
            (1.8, 0.69),
            (2.12, 0.53),
            (2.25, 0.42),
        ],
        spine=[
            (-2.25, 0.87),
            (-2.0, 0.88),
            (-1.6, 0.92),
            (-0.7, 1.17),
            (-0.3, 1.2),
            (0.15, 1.17),
            (0.95, 0.82),
            (1.5, 0.74),
            (2.0, 0.59),
            (2.25, 0.44),
        ],
        rear_window=(-1.5, -0.7),
        windscreen=(0.15, 0.92),
        wing_height=1.14,
    ),
    "rally": Shape(
        half_width=[
            (-2.05, 0.82),
            (-1.27, 0.94),
            (-0.5, 0.88),
            (0.5, 0.88),
            (1.27, 0.94),
            (1.85, 0.86),
            (2.05, 0.68),
        ],
        shoulder=[
            (-2.05, 0.92),
            (-1.27, 1.0),
            (0.6, 0.93),
            (1.27, 0.92),
            (1.85, 0.8),
            (2.05, 0.66),
        ],
        spine=[
            (-2.05, 0.98),
            (-1.9, 1.05),
            (-1.45, 1.42),
            (-0.4, 1.46),
            (0.25, 1.42),
            (1.0, 1.0),
            (1.8, 0.85),
            (2.05, 0.68),
        ],
        rear_window=(-1.85, -1.45),
        windscreen=(0.25, 0.95),
        wing_height=1.44,
    ),
    "muscle": Shape(
        half_width=[
            (-2.4, 0.9),
            (-1.42, 1.0),
            (-0.4, 0.95),
            (1.42, 0.98),
            (2.2, 0.94),
            (2.4, 0.86),
        ],
        shoulder=[(-2.4, 0.92), (-1.42, 0.97), (-0.5, 0.9), (1.42, 0.91), (2.2, 0.84), (2.4, 0.76)],
        spine=[
            (-2.4, 0.96),
            (-1.7, 0.99),
            (-0.95, 1.31),
            (-0.1, 1.33),
            (0.55, 0.97),
            (1.5, 0.96),
            (2.2, 0.87),
            (2.4, 0.78),
        ],
        rear_window=(-1.6, -0.98),
        windscreen=(-0.08, 0.52),
        wing_height=1.02,
    ),
}


def value_at(profile: Profile, x: float) -> float:
    """The profile with its corners rounded off."""

    def straight(at: float) -> float:
        (x0, y0), (x1, y1) = next(
            (pair for pair in zip(profile, profile[1:]) if at <= pair[1][0]),
            (profile[-2], profile[-1]),
        )
        return y0 + (y1 - y0) * (at - x0) / (x1 - x0)

    return sum(straight(x + step * 0.04) for step in range(-3, 4)) / 7


def half_section(shape: Shape, car: dict[str, Any], x: float) -> list[tuple[float, float]]:
    """From the middle of the floor, round the left side, to the middle of the top."""
    width, shoulder, spine = (
        value_at(p, x) for p in (shape.half_width, shape.shoulder, shape.spine)
    )
    floor, radius = car["clearance_m"], car["wheel_radius_m"]
    from_axle = abs(abs(x) - car["wheelbase_m"] / 2)
    arch = radius + 0.055
    # The tail sweeps up behind the wheels, which shows the tyres to the chase camera.
    sill = floor + (0.26 if x < -car["wheelbase_m"] / 2 else 0)
    if from_axle < arch:
        sill = radius + math.sqrt(arch**2 - from_axle**2)
    cabin = min(max((spine - shoulder) / 0.3, 0.0), 1.0)
    edge = spine - 0.035 - 0.025 * cabin
    return [
        (0, floor),
        (width - 0.38, floor),
        (width - 0.38, sill),
        (width - 0.025, sill),
        (width - 0.01, max(sill + 0.01, floor + 0.1)),
        (width, max(sill + 0.02, shoulder - 0.24)),
        (width - 0.015, max(sill + 0.03, shoulder - 0.1)),
        (width - 0.07, shoulder - 0.02),
        (width - 0.19, shoulder + 0.01),
        (width - 0.35, edge),
        (width - 0.42, edge + 0.025),
        (0.2, spine - 0.004),
        (0.05, spine),
        (0, spine),
    ]


def panel(shape: Shape, x: float, band: int) -> Material:
    """The material of the strip that starts at point `band` of the half section."""
    glazed = any(low < x < high for low, high in (shape.rear_window, shape.windscreen))
    side_window = shape.rear_window[0] + 0.3 < x < shape.windscreen[1] - 0.2
    if band <= 3:
        return TRIM
    if (band >= 10 and glazed) or (band == 8 and side_window and not -0.62 < x < -0.52):
        return GLASS
    if band in (7, 8) and 0.15 < shape.spine[-1][0] - x < 0.42:
        return HEADLIGHT
    return STRIPE if band == 11 else PAINT


def add_shell(mesh: Mesh, shape: Shape, car: dict[str, Any]) -> None:
    tail, nose = shape.spine[0][0], shape.spine[-1][0]
    arch = car["wheel_radius_m"] + 0.055
    round_arches = [
        end * car["wheelbase_m"] / 2 + arch * reach
        for end in (-1, 1)
        for reach in [-1.01, 1.01, *(0.999 * c for c, _ in circle(16))]
    ]
    along = [tail + (nose - tail) * i / 30 for i in range(31)]
    stations = sorted(
        {
            round(x, 4)
            for x in [*along, *round_arches, *shape.rear_window, *shape.windscreen, -0.62, -0.52]
        }
    )
    rings: list[list[Point]] = []
    for x in stations:
        half = half_section(shape, car, x)
        rings.append([(x, y, z) for y, z in half] + [(x, -y, z) for y, z in half[-2:0:-1]])
    count = len(rings[0])
    mesh.loft(
        rings, lambda i, j: panel(shape, (stations[i] + stations[i + 1]) / 2, min(j, count - 1 - j))
    )
    mesh.face(PAINT, rings[0][::-1])
    mesh.face(PAINT, rings[-1])


def add_fittings(mesh: Mesh, shape: Shape, floor: float) -> None:
    tail, nose = shape.spine[0][0], shape.spine[-1][0]
    deck, wing = shape.shoulder[0][1], shape.wing_height
    mesh.box(TRIM, (nose - 0.45, -0.8, floor - 0.02), (nose - 0.02, 0.8, floor + 0.02))
    grille = shape.spine[-1][1] - 0.09
    mesh.box(TRIM, (nose - 0.1, -0.5, grille - 0.18), (nose + 0.01, 0.5, grille))
    mesh.box(TRIM, (tail - 0.03, -0.56, floor), (tail + 0.2, 0.56, floor + 0.24))
    mesh.box(TRIM, (tail - 0.01, -0.79, deck - 0.23), (tail + 0.1, 0.79, deck - 0.06))
    mesh.box(STRIPE, (tail - 0.015, -0.2, floor + 0.3), (tail + 0.1, 0.2, floor + 0.41))
    blade = [(tail + 0.36, wing - 0.03), (tail - 0.02, wing + 0.03), (tail + 0.24, wing + 0.012)]
    mesh.prism(TRIM, [(x, -0.88, z) for x, z in blade], [(x, 0.88, z) for x, z in blade])
    mirror = shape.windscreen[1] - 0.3
    door = value_at(shape.shoulder, mirror)
    for side in (-1, 1):
        mesh.box(
            BRAKE_LIGHT, (tail - 0.025, side * 0.3, deck - 0.19), (tail, side * 0.76, deck - 0.1)
        )
        mesh.box(ALLOY, (tail - 0.06, side * 0.3, floor + 0.09), (tail, side * 0.48, floor + 0.17))
        mesh.box(TRIM, (tail + 0.14, side * 0.44, deck), (tail + 0.28, side * 0.47, wing))
        mesh.box(
            PAINT, (tail - 0.04, side * 0.88, wing - 0.09), (tail + 0.38, side * 0.9, wing + 0.07)
        )
        mesh.box(
            PAINT,
            (mirror - 0.05, side * 0.84, door + 0.05),
            (mirror + 0.05, side * 1.02, door + 0.14),
        )
        mesh.box(
            TRIM,
            (mirror - 0.02, side * 0.8, door - 0.02),
            (mirror + 0.02, side * 0.87, door + 0.07),
        )


def wheel(radius: float) -> Mesh:
    """About the origin, with its face to the left."""
    mesh = Mesh()
    rim, half = 0.7 * radius, 0.15
    section = [
        (0, -half),
        (radius - 0.03, -half),
        (radius, 0.04 - half),
        (radius, half - 0.04),
        (radius - 0.03, half),
        (rim, half),
        (rim - 0.02, half - 0.01),
        (rim - 0.03, half - 0.07),
        (0, half - 0.07),
    ]
    bands = [TRIM, RUBBER, RUBBER, RUBBER, RUBBER, ALLOY, ALLOY, TRIM]
    mesh.loft(
        [[(r * s, y, r * c) for c, s in circle(20)] for r, y in section], lambda i, j: bands[i]
    )
    for c, s in circle(5):
        spoke = [(-0.02, -0.04), (rim - 0.015, -0.022), (rim - 0.015, 0.022), (-0.02, 0.04)]
        inner, outer = (
            [(u * s + v * c, y, u * c - v * s) for u, v in spoke]
            for y in (half - 0.06, half - 0.012)
        )
        mesh.prism(ALLOY, inner, outer)
    return mesh


def car_model(name: str, car: dict[str, Any]) -> dict[str, Mesh]:
    """`car` is the car's settings file, so that the arches are where the wheels are."""
    body = Mesh()
    add_shell(body, SHAPES[name], car)
    add_fittings(body, SHAPES[name], car["clearance_m"])
    return {"body": body, "wheel": wheel(car["wheel_radius_m"])}
