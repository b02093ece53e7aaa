"""Car models, at three levels of detail."""

import math
from typing import Any

from car_shapes import SHAPES, Shape, value_at
from cockpits import cockpit, needle, steering_wheel
from decals import BACK, FRONT, LEFT, TOP, Decals
from mesh import Material, Mesh, Outline, Point, circle

PAINT = Material("paint", 0xFFFFFF, 0.3)
PLATE = Material("plate", 0xF2F2EE, 0.4)
GLASS = Material("glass", 0x0B1118, 0.04)
TRIM = Material("trim", 0x191A1D, 0.55)
RUBBER = Material("rubber", 0x242426, 0.8)
ALLOY = Material("alloy", 0xD5D8DC, 0.35, metal=0.7)
DISC = Material("disc", 0x55575C, 0.5, metal=0.5)
SPRING = Material("spring", 0xE8B020, 0.4)
HEADLIGHT = Material("headlight", 0xE6EEFF, 0.1, 0.25)
BRAKE_LIGHT = Material("brake_light", 0xC40A0A, 0.15, 0.25)
REVERSE_LIGHT = Material("reverse_light", 0xD0D0D0, 0.15)

# Which points of a half section each level of detail keeps.
POINTS = [list(range(17)), [0, 2, 3, 4, 6, 8, 10, 12, 13, 16], [0, 3, 7, 10, 13, 16]]
END = 0.09  # m over which the nose and the tail are rounded off


def half_section(shape: Shape, car: dict[str, Any], x: float, arched: bool) -> Outline:
    """Half of the body's cross-section: from the floor's middle, round the left, to the top."""
    width, shoulder, spine = (
        value_at(p, x) for p in (shape.half_width, shape.shoulder, shape.spine)
    )
    radius, axle = car["wheel_radius_m"], car["wheelbase_m"] / 2
    arch = radius + 0.055
    # The tail sweeps up behind the wheels, which shows the tyres to the chase camera.
    floor = sill = car["clearance_m"] + max(-x - axle - 0.1, 0) * 0.22
    if arched and abs(abs(x) - axle) < arch:
        sill = max(radius + math.sqrt(arch**2 - (abs(x) - axle) ** 2), floor)
    cabin = min(max((spine - shoulder) / 0.3, 0.0), 1.0)
    edge, roof = spine - 0.02 - 0.055 * cabin, 0.9 * width - 0.26
    return [
        (0, floor),
        (width - 0.4, floor),
        (width - 0.4, sill),
        (width - 0.04, sill),
        (width - 0.03, max(sill + 0.012, floor + 0.07)),
        (width - 0.008, max(sill + 0.022, 0.5 * (floor + shoulder) - 0.07)),
        (width, max(sill + 0.035, shoulder - 0.19)),
        (width - 0.018, max(sill + 0.05, shoulder - 0.095)),
        (width - 0.06, shoulder - 0.03),
        (width - 0.12, shoulder),
        (width - 0.17, shoulder + 0.005),
        ((width - 0.17 + roof) / 2 + 0.015 * cabin, (shoulder + edge) / 2 + 0.005),
        (roof, edge),
        (roof - 0.07, edge + 0.008 + 0.032 * cabin),
        (0.62 * roof, spine - 0.005 - 0.01 * cabin),
        (0.3 * roof, spine - 0.003),
        (0, spine),
    ]


def stations_of(shape: Shape, car: dict[str, Any], level: int) -> list[float]:
    tail, nose = shape.spine[0][0] + END, shape.spine[-1][0] - END
    arch = car["wheel_radius_m"] + 0.055
    reaches = [-1.01, 1.01, *(0.999 * c for c, _ in circle([18, 8, 0][level]))]
    axles = [end * car["wheelbase_m"] / 2 for end in (-1, 1) if level < 2]
    fixed = {tail, nose, *(round(axle + arch * r, 4) for axle in axles for r in reaches)}
    count = [26, 7, 2][level]
    along = [tail + (nose - tail) * i / count for i in range(count)]
    fixed |= {*shape.rear_window, *shape.windscreen}
    return sorted(fixed | {x for x in along if min(abs(x - other) for other in fixed) > 0.07})


def panel(shape: Shape, x: float, point: int, level: int) -> Material:
    """The material of the strip that starts at `point` of the half section."""
    if point <= (3 if level < 2 else 0):
        return TRIM
    if point >= 13 and any(low < x < high for low, high in (shape.rear_window, shape.windscreen)):
        return GLASS
    far_side_window = level == 2 and point == 10 and shape.rear_window[1] < x < shape.windscreen[1]
    return GLASS if far_side_window else PAINT


def shell(shape: Shape, car: dict[str, Any], level: int) -> Mesh:
    """The left half of the body's shell."""
    stations, points = stations_of(shape, car, level), POINTS[level]
    # Each end cap is a list of rings: how far past the last station each is, and its scale.
    caps: Outline = [
        [(0.6, 0.975), (0.92, 0.9), (1, 0.5), (1, 0)],
        [(1.0, 0.88), (1, 0)],
        [(1.0, 0.0)],
    ][level]
    slices = [(stations[0], -END * past, size) for past, size in caps[::-1]]
    slices += [(x, 0, 1) for x in stations] + [(stations[-1], END * p, size) for p, size in caps]
    rings: list[list[Point]] = []
    for x, past, size in slices:
        section = half_section(shape, car, x, level < 2)
        middle = (section[0][1] + section[-1][1]) / 2
        overhang = max(abs(x) - car["wheelbase_m"] / 2 - 0.3, 0)
        overhang /= stations[-1] - car["wheelbase_m"] / 2 - 0.3
        sweep = overhang * (-shape.nose_sweep if x > 0 else 0.13)
        half = [
            (x + past + sweep * (size * y) ** 2, size * y, middle + size * (z - middle))
            for y, z in (section[point] for point in points)
        ]
        rings.append(half + [(px, -y, z) for px, y, z in half[-2:0:-1]])

    def material_at(i: int, j: int) -> Material | None:
        if j >= len(points) - 1:
            return None
        if min(slices[i][2], slices[i + 1][2]) < 0.95:
            return PAINT
        return panel(shape, (slices[i][0] + slices[i + 1][0]) / 2, points[j], level)

    mesh = Mesh()
    mesh.loft(rings, material_at, crease_degrees=50)
    return mesh


def patch(left: float, right: float, low: float, high: float, taper: float = 0) -> Outline:
    return [(left, low), (right - taper, low), (right, high), (left, high)]


def disc(u: float, v: float, radius: float, sides: int) -> Outline:
    return [(u + radius * c, v + radius * s) for c, s in circle(sides)]


def add_lights(decals: Decals, shape: Shape, floor: float, level: int) -> None:
    deck, brow, sides = shape.shoulder[0][1], shape.shoulder[-1][1], 12 if level == 0 else 6
    if level < 2:
        decals.lay(TRIM, BACK, patch(0, 0.84, deck - 0.23, deck - 0.07, 0.05), 1.9)
        decals.lay(TRIM, BACK, patch(0, 0.7, floor + 0.1, floor + 0.31, -0.1), 1.9)
        decals.lay(TRIM, FRONT, patch(0, 0.42, floor + 0.07, brow - 0.16, -0.08), 1.8)
    if shape.round_lamps:
        decals.lay(TRIM, FRONT, patch(0, 0.84, brow - 0.25, brow - 0.04), 2)
        for y in (0.52, 0.72):
            decals.lay(HEADLIGHT, FRONT, disc(y, brow - 0.145, 0.08, sides), 2, 2)
            decals.lay(BRAKE_LIGHT, BACK, disc(y - 0.04, deck - 0.15, 0.07, sides), 1.9, 2)
    else:
        lamp = [(0.44, brow - 0.05), (0.76, brow - 0.03), (0.83, brow + 0.09), (0.56, brow + 0.04)]
        decals.lay(HEADLIGHT, FRONT, lamp, 1.4, 2)
        decals.lay(BRAKE_LIGHT, BACK, patch(0.3, 0.81, deck - 0.175, deck - 0.1, 0.05), 1.9, 2)
    if level == 0:
        decals.lay(BRAKE_LIGHT, BACK, patch(0, 0.3, deck - 0.118, deck - 0.1), 1.9, 2)
        decals.lay(REVERSE_LIGHT, BACK, patch(0.14, 0.28, deck - 0.19, deck - 0.145), 1.9, 2)
        decals.lay(PLATE, BACK, patch(0, 0.2, floor + 0.35, floor + 0.45), 1.9, 2)
        decals.lay(TRIM, FRONT, patch(0.56, 0.78, floor + 0.08, brow - 0.18, 0.04), 1.6)


def add_flank(decals: Decals, shape: Shape, floor: float, level: int) -> None:
    back, front = shape.rear_window[1], shape.windscreen[0]
    sill = value_at(shape.shoulder, 0) + 0.055
    top = min(value_at(shape.spine, x) for x in (back, front)) - 0.085
    pillar, foot = back + 0.32 * (front - back), shape.windscreen[1] - 0.2
    tail = (shape.rear_window[0] + back) / 2
    rise = value_at(shape.shoulder, tail) + 0.05
    door = [(pillar, sill), (foot, sill), (front - 0.02, top), (pillar, top + 0.02)]
    decals.lay(GLASS, LEFT, door)
    behind = pillar - 0.06
    decals.lay(
        GLASS, LEFT, [(tail, rise), (behind, sill), (behind, top + 0.02), (back, top - 0.01)]
    )
    if level == 0:
        for x in (pillar - 0.1, foot + 0.08):
            decals.lay(TRIM, LEFT, patch(x, x + 0.016, floor + 0.1, sill - 0.07), 0.7)
        decals.lay(TRIM, LEFT, patch(pillar, pillar + 0.15, sill - 0.18, sill - 0.15), 0.7)
        for slot in range(3):
            x = shape.windscreen[1] + 0.45 + 0.11 * slot
            decals.lay(TRIM, TOP, [(x, 0.3), (x + 0.06, 0.3), (x, 0.52), (x - 0.06, 0.52)])


def fittings(shape: Shape, floor: float, level: int) -> dict[str, Mesh]:
    """The left halves of the parts that a crash can knock off."""
    parts = {name: Mesh() for name in ("wing", "splitter", "diffuser", "mirror")}
    tail, nose = shape.spine[0][0], shape.spine[-1][0]
    wing, reach = shape.wing_height, shape.half_width[0][1]
    blade = [(tail + 0.38, wing - 0.03), (tail, wing + 0.03), (tail + 0.26, wing + 0.012)]
    parts["wing"].prism(TRIM, *([(x, y, z) for x, z in blade] for y in (0, reach)))
    if level == 2:
        return parts
    plate = [(0.4, -0.07), (0.05, -0.08), (-0.03, 0.07), (0.3, 0.04)]
    parts["wing"].prism(
        PAINT, *([(tail + x, y, wing + z) for x, z in plate] for y in (reach, reach + 0.02))
    )
    strut = [
        (0.42, shape.spine[0][1] - 0.03),
        (0.27, shape.spine[0][1] - 0.03),
        (0.14, wing),
        (0.25, wing),
    ]
    parts["wing"].prism(TRIM, *([(tail + x, y, z) for x, z in strut] for y in (0.44, 0.465)))
    if level == 1:
        return parts
    lip = [(nose - 0.55, 0), (nose + 0.02, 0), (nose - 0.2 * shape.nose_sweep, 0.5)]
    lip += [(nose - 0.85 * shape.nose_sweep, 0.88), (nose - 0.55, 0.9)]
    parts["splitter"].prism(
        TRIM, *([(x, y, z) for x, y in lip] for z in (floor - 0.015, floor + 0.02))
    )
    diffuser = [
        (tail + 0.55, floor),
        (tail + 0.55, floor + 0.2),
        (tail + 0.01, floor + 0.2),
        (tail + 0.03, floor + 0.09),
    ]
    parts["diffuser"].prism(TRIM, *([(x, y, z) for x, z in diffuser[::-1]] for y in (0, 0.6)))
    pipe = [(0.055, 0.12), (0.055, -0.03), (0.042, -0.03), (0.042, 0), (0, 0)]
    rings = [
        [(tail + x, 0.48 + r * s, floor + 0.23 + r * c) for c, s in circle(10)] for r, x in pipe
    ]
    parts["diffuser"].loft(rings, lambda i, j: ALLOY if i < 2 else TRIM)
    x = shape.windscreen[1] - 0.33
    y, z = value_at(shape.half_width, x), value_at(shape.shoulder, x) + 0.1
    housing = [(-0.05, 0), (-0.05, 1), (0.02, 0.9), (0.07, 0)]
    rings = [
        [(x + dx, y + 0.09 * r * c, z + 0.05 * r * s) for c, s in circle(8)] for dx, r in housing
    ]
    parts["mirror"].loft(rings, lambda i, j: GLASS if i == 0 else PAINT, crease_degrees=60)
    parts["mirror"].rod(TRIM, ((x + 0.04, y - 0.16, z - 0.11), (x, y - 0.03, z)), 0.018)
    return parts


def wheel(radius: float, level: int) -> Mesh:
    """A wheel centred on the origin, with its outer face to the left."""
    mesh = Mesh()
    rim, half = 0.72 * radius, 0.15
    section = [(0, -half), (radius - 0.03, -half), (radius, 0.04 - half), (radius, half - 0.04)]
    section += [(radius - 0.03, half), (rim, half), (rim - 0.018, half + 0.004)]
    section += [(rim - 0.03, half - 0.08), (0, half - 0.08)]
    bands = [TRIM, RUBBER, RUBBER, RUBBER, RUBBER, ALLOY, TRIM, DISC]
    if level > 0:
        section = [(0, -half), (radius, -half), (radius, half), (rim, half), (0, half)]
        bands = [TRIM, RUBBER, RUBBER, DISC]
    rings = [[(r * s, y, r * c) for c, s in circle([22, 10, 6][level])] for r, y in section]
    mesh.loft(rings, lambda i, j: bands[i], crease_degrees=62)
    for c, s in circle(5) if level < 2 else ():
        for fork in (-1, 1) if level == 0 else (0,):
            tip, wide = 0.045 * fork, 0.012 if fork else 0.04
            spoke = [
                (-0.02, -0.03),
                (rim - 0.012, tip - wide),
                (rim - 0.012, tip + wide),
                (-0.02, 0.03),
            ]
            inner, outer = (
                [(u * s + v * c, y, u * c - v * s) for u, v in spoke[::-1]]
                for y in (half - 0.04, half + 0.003)
            )
            if level == 0:
                mesh.prism(ALLOY, inner[::-1], outer[::-1])
            else:
                mesh.face(ALLOY, outer[::-1])
    return mesh


def suspension() -> Mesh:
    """A wishbone and its spring, from the body at the origin out to a hub 0.5 m to the left."""
    mesh = Mesh()
    for x in (-0.2, 0.2):
        mesh.rod(ALLOY, ((x, 0, -0.08), (0, 0.42, -0.1)), 0.018)
    mesh.rod(SPRING, ((0, 0.3, -0.08), (0, 0.12, 0.3)), 0.04, 6)
    return mesh


def body(shape: Shape, car: dict[str, Any], level: int, fitted: bool = True) -> Mesh:
    mesh, floor = shell(shape, car, level), car["clearance_m"]
    decals = Decals(mesh, [0.002, 0.006, 0.02][level])
    add_lights(decals, shape, floor, level)
    if level < 2:
        add_flank(decals, shape, floor, level)
    else:
        radius = car["wheel_radius_m"]
        for end in (-1, 1):
            hub = (end * car["wheelbase_m"] / 2, shape.half_width[2][1] - 0.13, radius)
            decals.mesh.add(wheel(radius, 2), hub)
    for part in fittings(shape, floor, level).values() if fitted else ():
        decals.mesh.add(part)
    mesh.add(decals.mesh)
    mesh.add(mesh, mirrored=True)
    return mesh


def breakable(shape: Shape, car: dict[str, Any]) -> dict[str, Mesh]:
    """The most detailed body, split into the pieces that a damaged car is drawn from."""
    parts = {"hull": body(shape, car, 0, fitted=False), "loose_right_mirror": Mesh()}
    for name, half in fittings(shape, car["clearance_m"], 0).items():
        parts[f"loose_{name}"] = half
        (parts["loose_right_mirror"] if name == "mirror" else half).add(half, mirrored=True)
    return parts


def car_model(name: str, car: dict[str, Any]) -> dict[str, Mesh]:
    """All the parts of a car. `car` is its settings, which say where the wheel arches go."""
    parts = {f"body_LOD_{level}": body(SHAPES[name], car, level) for level in range(3)}
    parts |= {f"wheel_LOD_{level}": wheel(car["wheel_radius_m"], level) for level in range(2)}
    parts |= {"cockpit": cockpit(car), "needle": needle(), "steering_wheel": steering_wheel()}
    return {**parts, **breakable(SHAPES[name], car), "suspension": suspension()}
