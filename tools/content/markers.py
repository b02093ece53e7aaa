"""Models that the game places itself: pickups, gates, the things people carry, and debris."""

from collections.abc import Callable

from lettering import write
from mesh import Material, Mesh, Outline, Point, circle
from people import sword, visor

# "paint" takes the colour that the game gives it.
TINTED = Material("paint", 0xFFFFFF, 0.6)
SHINING = Material("paint_shining", 0xFFFFFF, 0.3, 0.9)
METAL = Material("paint_metal", 0xFFFFFF, 0.3, 0.35, 0.5)
EMBOSSED = Material("paint_embossed", 0x6B6B6B, 0.4, 0.1)
WHITE = Material("white", 0xF2F2EE, 0.6, 0.3)
DARK = Material("dark", 0x22262E, 0.6)


def slab(mesh: Mesh, material: Material, outline: Outline, half: float = 0.035) -> None:
    """A convex outline in y and z, anticlockwise as seen from ahead."""
    mesh.prism(material, *([(x, y, z) for y, z in outline] for x in (-half, half)))


def on_both_faces(mesh: Mesh, material: Material, text: str, height: float, half: float) -> None:
    for side in (-1, 1):
        write(mesh, material, text, height, lambda u, v: (side * half, side * u, v))


def coin(points: int) -> Mesh:
    mesh = Mesh()
    slab(mesh, METAL, [(0.2 * c, 0.2 * s) for c, s in circle(18)], 0.022)
    on_both_faces(mesh, EMBOSSED, str(points), 0.15 if points < 100 else 0.115, 0.025)
    return mesh


def arrow(mesh: Mesh, way: int, z: float) -> None:
    shaft = [(-0.17, -0.03), (0.03, -0.03), (0.03, 0.03), (-0.17, 0.03)]
    for outline in (shaft, [(0.03, -0.09), (0.18, 0), (0.03, 0.09)]):
        slab(mesh, SHINING, [(way * u, z + way * v) for u, v in outline])


def spikes(mesh: Mesh, count: int, outline: Outline) -> None:
    for c, s in circle(count, count / 4):
        slab(mesh, SHINING, [(u * c - v * s, u * s + v * c) for u, v in outline])


def power_up(draw: Callable[[Mesh], object]) -> Mesh:
    """A power-up: the symbol that `draw` makes, inside a hoop."""
    mesh = Mesh()
    draw(mesh)
    hoop: list[Point] = [(0, 0.28 * c, 0.28 * s) for c, s in circle(16)]
    for ends in zip(hoop, [*hoop[1:], hoop[0]]):
        mesh.rod(WHITE, ends, 0.014)
    return mesh


def power_ups() -> dict[str, Mesh]:
    def bolt(mesh: Mesh) -> None:
        for way in (-1, 1):
            slab(
                mesh,
                SHINING,
                [(way * u, way * v) for u, v in [(-0.13, -0.035), (0.03, -0.035), (0.06, 0.23)]],
            )

    def hourglass(mesh: Mesh) -> None:
        for way in (-1, 1):
            slab(
                mesh,
                SHINING,
                [(0, -0.02 * way), (0.13 * way, 0.18 * way), (-0.13 * way, 0.18 * way)],
            )

    def arrows(mesh: Mesh) -> None:
        for way in (-1, 1):
            arrow(mesh, way, 0.09 * way)

    signs: dict[str, Callable[[Mesh], object]] = {
        "nitro": bolt,
        "double_points": lambda mesh: on_both_faces(mesh, SHINING, "2X", 0.24, 0.01),
        "punch": lambda mesh: spikes(mesh, 8, [(0, -0.075), (0.23, 0), (0, 0.075)]),
        "slow": hourglass,
        "reverse_steering": arrows,
        "low_friction": lambda mesh: spikes(
            mesh, 6, [(0, 0), (0.15, -0.04), (0.22, 0), (0.15, 0.04)]
        ),
    }
    return {name: power_up(draw) for name, draw in signs.items()}


def banner() -> Mesh:
    """A rally checkpoint's banner, on a tall pole."""
    mesh = Mesh()
    mesh.rod(WHITE, ((0, 0, -1), (0, 0, 7)), 0.07, 5)
    slab(mesh, SHINING, [(0.05, 2.2), (1.1, 2.8), (1.1, 6.2), (0.05, 7)], 0.02)
    return mesh


def gate_flag() -> Mesh:
    """A slalom gate's flag: a panel between two poles."""
    mesh = Mesh()
    for y in (0, 1.1):
        mesh.rod(TINTED, ((0, y, -1), (0, y, 2.4)), 0.04, 5)
    slab(mesh, SHINING, [(0, 1.4), (1.1, 1.4), (1.1, 2.3), (0, 2.3)], 0.015)
    return mesh


def arch(text: str) -> Mesh:
    """An arch that spans 10 m along y, with `text` on both faces."""
    mesh = Mesh()
    for y in (-5, 5):
        mesh.rod(DARK, ((0, y, -3), (0, y, 3.6)), 0.08, 6)
    slab(mesh, TINTED, [(-5, 2.8), (5, 2.8), (5, 3.6), (-5, 3.6)], 0.05)
    for side in (-1, 1):
        write(mesh, WHITE, text, 0.52, lambda u, v: (side * 0.06, side * u, 3.2 + v))
    return mesh


def snowboard() -> Mesh:
    """A snowboard. Its bindings must be where the game's rider pose puts the feet."""
    board = Mesh()
    stations = [(-0.79, 0.04, 0.07), (-0.74, 0.12, 0.04), (-0.6, 0.155, 0), (0, 0.13, 0)]
    stations += [(-x, y, z) for x, y, z in stations[-2::-1]]
    board.loft(
        [
            [(x, -y, z + 0.01), (x, y, z + 0.01), (x, y, z + 0.035), (x, -y, z + 0.035)]
            for x, y, z in stations
        ],
        lambda i, j: WHITE if i in (1, 4) else TINTED,
    )
    for x in (-0.27, 0.27):
        board.box(DARK, (x - 0.065, -0.15, 0.035), (x + 0.065, 0.12, 0.15))
    return board


def markers() -> dict[str, Mesh]:
    shard = Mesh()
    shard.box(TINTED, (-0.5, -0.11, -0.025), (0.5, 0.11, 0.025))
    return {
        **{f"coin_{points}": coin(points) for points in (50, 100, 200)},
        **power_ups(),
        "banner": banner(),
        "gate_flag": gate_flag(),
        "start_arch": arch("START"),
        "finish_arch": arch("FINISH"),
        "shard": shard,
        "board": snowboard(),
        "sword": sword(),
        "visor": visor(),
    }
