"""Builds meshes from simple solids. Axes are the game's: x forward, y left, z up, in metres."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

Point = tuple[float, float, float]
Outline = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Material:
    """How a surface looks. The renderer gives some names a role, as docs/graphics.md lists."""

    name: str
    colour: int  # 0xRRGGBB, sRGB
    roughness: float = 0.9
    glow: float = 0.0
    metal: float = 0.0


@dataclass
class Surface:
    """The triangles of one material."""

    corners: dict[tuple[Point, Point], int] = field(default_factory=dict)  # Position and normal.
    indices: list[int] = field(default_factory=list)


def face_normal(points: Sequence[Point]) -> Point:
    """Newell's normal: its length is twice the face's area."""
    edges = list(zip(points, [*points[1:], points[0]]))
    x, y, z = (
        sum((a[(k + 1) % 3] - b[(k + 1) % 3]) * (a[(k + 2) % 3] + b[(k + 2) % 3]) for a, b in edges)
        for k in range(3)
    )
    return x, y, z


def unit(vector: Sequence[float]) -> Point:
    length = math.hypot(*vector) or 1.0
    return vector[0] / length, vector[1] / length, vector[2] / length


def step(start: Sequence[float], way: Sequence[float], times: float = 1) -> Point:
    return start[0] + way[0] * times, start[1] + way[1] * times, start[2] + way[2] * times


def cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def circle(count: int, phase: float = 0) -> list[tuple[float, float]]:
    angles = (math.tau * (i + phase) / count for i in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


class Mesh:
    def __init__(self) -> None:
        self.surfaces: dict[Material, Surface] = {}
        # Baked shading: gives the factor that darkens the colour of a vertex at a point.
        self.shade: Callable[[Point], float] | None = None

    def face(
        self, material: Material, points: Sequence[Point], normals: Sequence[Point] | None = None
    ) -> None:
        """Adds a convex polygon, anticlockwise from outside. It is flat without `normals`."""
        flat = face_normal(points)
        if math.hypot(*flat) < 1e-9:
            return
        surface = self.surfaces.setdefault(material, Surface())
        ids = [
            surface.corners.setdefault(corner, len(surface.corners))
            for corner in zip(points, normals or [unit(flat)] * len(points))
        ]
        for i in range(1, len(ids) - 1):
            if len({points[0], points[i], points[i + 1]}) == 3:
                surface.indices += [ids[0], ids[i], ids[i + 1]]

    def triangles(self) -> Iterator[tuple[Material, list[Point], list[Point]]]:
        """Yields each triangle's material, corners and normals."""
        for material, surface in self.surfaces.items():
            corners = list(surface.corners)
            for i in range(0, len(surface.indices), 3):
                three = [corners[index] for index in surface.indices[i : i + 3]]
                yield material, [at for at, _ in three], [normal for _, normal in three]

    def add(self, other: "Mesh", offset: Point = (0, 0, 0), mirrored: bool = False) -> None:
        """Adds a copy of `other`, mirrored from left to right if asked, and then moved."""
        side = -1 if mirrored else 1
        for material, points, normals in list(other.triangles()):
            self.face(
                material,
                [step((x, side * y, z), offset) for x, y, z in points[::side]],
                [(x, side * y, z) for x, y, z in normals[::side]],
            )

    def loft(
        self,
        rings: Sequence[Sequence[Point]],
        material_at: Callable[[int, int], Material | None],
        crease_degrees: float = 40,
    ) -> None:
        """Joins rings, anticlockwise as seen from the last, into a surface with creases."""
        count = len(rings[0])
        quads = {
            (i, j): [
                rings[i][j],
                rings[i][(j + 1) % count],
                rings[i + 1][(j + 1) % count],
                rings[i + 1][j],
            ]
            for i in range(len(rings) - 1)
            for j in range(count)
        }
        touching: dict[Point, list[Point]] = {}
        for quad in quads.values():
            for point in quad:
                touching.setdefault(point, []).append(unit(face_normal(quad)))
        limit = math.cos(math.radians(crease_degrees))
        for (i, j), quad in quads.items():
            own = unit(face_normal(quad))
            normals = []
            for point in quad:
                alike = [n for n in touching[point] if sum(a * b for a, b in zip(n, own)) > limit]
                normals.append(unit([sum(n[k] for n in alike) for k in range(3)]))
            if material := material_at(i, j):
                self.face(material, quad, normals)

    def prism(self, material: Material, first: Sequence[Point], last: Sequence[Point]) -> None:
        """Adds a closed solid between two rings."""
        self.loft([first, last], lambda i, j: material, crease_degrees=20)
        self.face(material, first[::-1])
        self.face(material, last)

    def box(self, material: Material, low: Point, high: Point) -> None:
        """Adds a box between any two opposite corners."""
        (x0, x1), (y0, y1), (z0, z1) = (sorted(pair) for pair in zip(low, high))
        outline = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
        self.prism(material, [(x, y, z0) for x, y in outline], [(x, y, z1) for x, y in outline])

    def turned(
        self, material: Material, outline: Outline, sides: int, foot: Point = (0, 0, 0)
    ) -> None:
        """Adds an upright solid of revolution. `outline` is radii and heights, bottom first."""
        rings = [[step(foot, (r * c, r * s, z)) for c, s in circle(sides)] for r, z in outline]
        self.loft(rings, lambda i, j: material, crease_degrees=75)

    def rod(
        self, material: Material, ends: tuple[Point, Point], radius: float, sides: int = 4
    ) -> None:
        """Adds a tube between two points, open at both ends."""
        along = unit(step(ends[1], ends[0], -1))
        u = unit(cross(along, (1, 0, 0) if abs(along[0]) < 0.7 else (0, 1, 0)))
        v = cross(along, u)
        rings = [
            [step(step(end, u, radius * c), v, radius * s) for c, s in circle(sides)]
            for end in ends
        ]
        self.loft(rings, lambda i, j: material, crease_degrees=125)
