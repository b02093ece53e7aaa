"""Builds meshes from simple solids. Axes are the game's: x forward, y left, z up, in metres."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Material:
    """The renderer tints the one named "paint", and lights the one named "brake_light"."""

    name: str
    colour: int  # 0xRRGGBB, sRGB
    roughness: float = 0.9
    glow: float = 0.0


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


class Mesh:
    def __init__(self) -> None:
        self.surfaces: dict[Material, Surface] = {}

    def face(
        self, material: Material, points: Sequence[Point], normals: Sequence[Point] | None = None
    ) -> None:
        """A convex polygon, anticlockwise from outside. Flat unless normals are given."""
        flat = face_normal(points)
        if math.hypot(*flat) < 1e-9:
            return
        surface = self.surfaces.setdefault(material, Surface())
        ids = [
            surface.corners.setdefault(corner, len(surface.corners))
            for corner in zip(points, normals or [unit(flat)] * len(points))
        ]
        for i in range(1, len(ids) - 1):
            surface.indices += [ids[0], ids[i], ids[i + 1]]

    def loft(
        self,
        rings: Sequence[Sequence[Point]],
        material_at: Callable[[int, int], Material],
        crease_degrees: float = 40,
    ) -> None:
        """Skins rings that run anticlockwise as seen from the last. Sharper edges stay sharp."""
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
            self.face(material_at(i, j), quad, normals)

    def prism(self, material: Material, first: Sequence[Point], last: Sequence[Point]) -> None:
        """A closed solid between two rings."""
        self.loft([first, last], lambda i, j: material, crease_degrees=20)
        self.face(material, first[::-1])
        self.face(material, last)

    def box(self, material: Material, low: Point, high: Point) -> None:
        """Between any two opposite corners."""
        (x0, x1), (y0, y1), (z0, z1) = (sorted(pair) for pair in zip(low, high))
        outline = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
        self.prism(material, [(x, y, z0) for x, y in outline], [(x, y, z1) for x, y in outline])


def circle(count: int, phase: float = 0) -> list[tuple[float, float]]:
    angles = (math.tau * (i + phase) / count for i in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
