"""Lays flat shapes on a curved body, by cutting its triangles to their outlines."""

from mesh import Material, Mesh, Outline, Point, face_normal, step, unit

# A view is the outline's two axes, the axis that the viewer looks along, and the viewer's end of
# it.
FRONT, BACK, LEFT, TOP = (1, 2, 0, 1), (1, 2, 0, -1), (0, 2, 1, 1), (0, 1, 2, 1)

Corner = tuple[Point, Point]  # Position and normal.


def between(a: Corner, b: Corner, share: float) -> Corner:
    at, normal = (step(p, step(q, p, -1), share) for p, q in zip(a, b))
    return at, unit(normal)


def clip(corners: list[Corner], u: int, v: int, outline: Outline) -> list[Corner]:
    turn = 1 if face_normal([(x, y, 0) for x, y in outline])[2] > 0 else -1
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]]):
        inside = [turn * ((x1 - x0) * (p[v] - y0) - (y1 - y0) * (p[u] - x0)) for p, _ in corners]
        kept = []
        for i, corner in enumerate(corners):
            j = (i + 1) % len(corners)
            kept += [corner] if inside[i] >= 0 else []
            if inside[i] * inside[j] < 0:
                kept.append(between(corner, corners[j], inside[i] / (inside[i] - inside[j])))
        corners = kept
    return corners


class Decals:
    """The decals on the left half of a car's body."""

    def __init__(self, body: Mesh, lift: float) -> None:
        self.triangles = [each for each in body.triangles() if each[0].name == "paint"]
        self.lift = lift
        self.mesh = Mesh()

    def lay(
        self,
        material: Material,
        view: tuple[int, int, int, int],
        outline: Outline,
        beyond: float = 0,
        layer: int = 1,
    ) -> None:
        """Adds a convex decal, only where the body is more than `beyond` toward the viewer."""
        u, v, axis, end = view
        for _, points, normals in self.triangles:
            facing = end * unit(face_normal(points))[axis] > 0.01
            if facing and min(end * point[axis] for point in points) > beyond:
                if len(cut := clip(list(zip(points, normals)), u, v, outline)) >= 3:
                    lifted = [step(at, normal, layer * self.lift) for at, normal in cut]
                    self.mesh.face(material, lifted, [normal for _, normal in cut])
