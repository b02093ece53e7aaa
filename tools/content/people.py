"""The knight, the rider and the driver, as they stand at rest; and what they carry."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mesh import Material, Mesh, Point, circle, step
from rigging import Person, Weights, place_of

PAINT = Material("paint", 0xFFFFFF, 0.7)
GLOW = Material("paint_glow", 0xFFFFFF, 0.4, 7)
WHITE = Material("white", 0xF2F2EE, 0.6, 0.3)
DARK = Material("dark", 0x22262E, 0.6)
TROUSERS = Material("trousers", 0x39455C)
GOGGLES = Material("goggles", 0xFF9A2A, 0.1, 0.3)
SKIN = Material("skin", 0xD9A57C)
STEEL = Material("steel", 0xC4CAD4, 0.38, 0.03, 0.45)
EDGE = Material("edge", 0xE6ECF5, 0.3, 0.12, 0.4)
MAIL = Material("mail", 0x5C626C, 0.6, 0, 0.3)
BRASS = Material("brass", 0xD9A640, 0.4, 0.05, 0.4)
LEATHER = Material("leather", 0x5A3A22, 0.7)
SUIT = Material("paint_suit", 0xFFFFFF, 0.8, 0.05)
GLOVE = Material("glove", 0xE8EAEE, 0.8, 0.08)

# A cross-section: its height, half depth, half width, and the material up to the next section.
Section = tuple[float, float, float, Material]


def tube(sections: Sequence[Section], middle: Point = (0, 0, 0), sides: int = 12) -> Mesh:
    mesh = Mesh()
    rings = [[step(middle, (x * c, y * s, z)) for c, s in circle(sides)] for z, x, y, _ in sections]
    mesh.loft(rings, lambda i, j: sections[i][3], 55)
    return mesh


def ball(material: Material, middle: Point, size: Point) -> Mesh:
    rings = [(-math.cos(a), math.sin(a)) for a in (math.pi * i / 6 for i in range(7))]
    return tube([(size[2] * z, size[0] * r, size[1] * r, material) for z, r in rings], middle, 10)


def rigid(bone: str) -> Weights:
    return lambda at: {bone: 1}


def bending(upper: str, lower: str, joint: str, band: float) -> Weights:
    """Skin weights that blend between two bones within `band` metres of a joint's height."""

    def weigh(at: Point) -> dict[str, float]:
        share = round(min(max(0.5 + (at[2] - place_of(joint)[2]) / (2 * band), 0), 1), 3)
        return {upper: share, lower: 1 - share}

    return weigh


def draped(at: Point) -> dict[str, float]:
    """Skin weights for cloth that hangs from the hips and moves with the thigh under it."""
    carried = 0.8 * min(max((1 - at[2]) / 0.25, 0), 1)
    left = min(max(0.5 + at[1] / 0.2, 0), 1)
    return {"hips": 1 - carried, "thigh_left": carried * left, "thigh_right": carried * (1 - left)}


@dataclass(frozen=True)
class Outfit:
    trunk: Material
    belt: Material
    sleeve: Material
    cuff: Material
    glove: Material
    thigh: Material
    shin: Material
    boot: Material
    bulk: float = 1


def limbs(outfit: Outfit, name: str) -> Person:
    def limb(root: str, rings: Sequence[tuple[float, float, Material]]) -> Mesh:
        return tube(
            [(z, outfit.bulk * r, outfit.bulk * r, m) for z, r, m in rings], place_of(root), 10
        )

    arm, forearm, hand = (f"{part}_{name}" for part in ("arm", "forearm", "hand"))
    thigh, shin, foot = (f"{part}_{name}" for part in ("thigh", "shin", "foot"))
    cuff, sleeve = outfit.cuff, outfit.sleeve
    sleeve_rings = [
        (-0.63, 0, cuff),
        (-0.62, 0.033, cuff),
        (-0.5, 0.042, cuff),
        (-0.38, 0.048, sleeve),
    ]
    sleeve_rings += [(-0.32, 0.047, sleeve), (-0.26, 0.051, sleeve), (-0.1, 0.058, sleeve)]
    sleeve_rings += [(0, 0.06, sleeve), (0.045, 0.04, sleeve), (0.06, 0, sleeve)]
    leg_rings = [
        (-0.84, 0.048, outfit.shin),
        (-0.62, 0.066, outfit.shin),
        (-0.51, 0.064, outfit.thigh),
    ]
    leg_rings += [(z, r, outfit.thigh) for z, r in ((-0.44, 0.066), (-0.37, 0.072), (-0.1, 0.092))]
    leg_rings += [(0.02, 0.088, outfit.thigh), (0.08, 0, outfit.thigh)]
    fist = ball(outfit.glove, step(place_of(hand), (0, 0, -0.05)), (0.05, 0.038, 0.058))
    fist.add(ball(outfit.glove, step(place_of(hand), (0.045, 0, -0.04)), (0.026, 0.02, 0.03)))
    boot = ball(outfit.boot, step(place_of(foot), (0.05, 0, -0.035)), (0.14, 0.058, 0.05))
    boot.add(ball(outfit.boot, place_of(foot), (0.07, 0.06, 0.08)))
    return [
        (limb(arm, sleeve_rings), bending(arm, forearm, forearm, 0.06)),
        (fist, rigid(hand)),
        (limb(thigh, leg_rings), bending(thigh, shin, shin, 0.07)),
        (boot, rigid(foot)),
    ]


def dressed(outfit: Outfit) -> Person:
    trunk, belt = outfit.trunk, outfit.belt
    sections = [
        (0.84, 0, 0, outfit.thigh),
        (0.87, 0.11, 0.16, outfit.thigh),
        (0.96, 0.125, 0.18, trunk),
    ]
    sections += [(1.04, 0.115, 0.165, belt), (1.1, 0.115, 0.165, trunk), (1.2, 0.125, 0.175, trunk)]
    sections += [(1.36, 0.14, 0.2, trunk), (1.49, 0.11, 0.2, trunk), (1.55, 0.06, 0.075, DARK)]
    sections += [(1.58, 0.05, 0.055, DARK), (1.58, 0, 0, DARK)]
    body = tube([(z, outfit.bulk * x, y, material) for z, x, y, material in sections])
    return [
        (body, bending("chest", "hips", "chest", 0.12)),
        *limbs(outfit, "left"),
        *limbs(outfit, "right"),
    ]


def helmeted() -> Mesh:
    head = Mesh()
    rings = [
        [
            (0.125 * math.sin(a) * c, 0.115 * math.sin(a) * s, 1.69 - 0.135 * math.cos(a))
            for c, s in circle(10)
        ]
        for a in (math.pi * i / 7 for i in range(8))
    ]
    front, back = (SKIN, SKIN, SKIN, GOGGLES), (WHITE, WHITE, WHITE, DARK)
    head.loft(rings, lambda i, j: WHITE if i > 3 else (front if (j + 2) % 10 < 4 else back)[i], 60)
    return head


def knight() -> Person:
    person = dressed(Outfit(PAINT, LEATHER, MAIL, STEEL, MAIL, MAIL, STEEL, MAIL, 1.08))
    sections = [(1.55, 0, 0, STEEL), (1.55, 0.115, 0.105, STEEL), (1.62, 0.135, 0.118, STEEL)]
    sections += [(1.69, 0.135, 0.12, DARK), (1.72, 0.135, 0.12, BRASS), (1.74, 0.137, 0.122, STEEL)]
    sections += [(1.8, 0.105, 0.095, STEEL), (1.845, 0.045, 0.04, STEEL), (1.855, 0, 0, STEEL)]
    helm = tube(sections)
    helm.box(BRASS, (0.12, -0.009, 1.57), (0.145, 0.009, 1.69))
    helm.add(ball(PAINT, (-0.05, 0, 1.87), (0.15, 0.022, 0.07)))
    plate = [(1.17, 0.142, 0.183, STEEL), (1.35, 0.17, 0.208, STEEL), (1.48, 0.132, 0.19, BRASS)]
    skirt = [
        (0.7, 0.19, 0.23, WHITE),
        (0.74, 0.183, 0.224, PAINT),
        (0.9, 0.165, 0.222, PAINT),
        (1.03, 0.132, 0.172, PAINT),
    ]
    person += [(helm, rigid("head")), (tube([*plate, (1.5, 0.12, 0.17, BRASS)]), rigid("chest"))]
    person.append((tube(skirt), draped))
    for name in ("left", "right"):
        for bone, out, size in (
            ("arm_", (0, 0, -0.02), (0.095, 0.088, 0.09)),
            ("forearm_", (-0.012, 0, 0), (0.06, 0.06, 0.06)),
            ("shin_", (0.025, 0, 0), (0.07, 0.074, 0.075)),
        ):
            person.append((ball(STEEL, step(place_of(bone + name), out), size), rigid(bone + name)))
    return person


def people() -> dict[str, Person]:
    head = (helmeted(), rigid("head"))
    return {
        "knight": knight(),
        "rider": [
            *dressed(Outfit(PAINT, WHITE, PAINT, PAINT, DARK, TROUSERS, TROUSERS, DARK, 1.2)),
            head,
        ],
        "driver": [*dressed(Outfit(SUIT, WHITE, SUIT, SUIT, GLOVE, SUIT, SUIT, DARK, 0.9)), head],
    }


def sword() -> Mesh:
    """A sword along x from its grip, edges up and down. Its length must match the duel's."""
    mesh = Mesh()
    stations = [(0.07, 0.026), (0.84, 0.019), (0.98, 0.0005)]
    rings = [[(x, 0.25 * r * c, r * s) for c, s in circle(4)] for x, r in stations]
    mesh.loft(rings, lambda i, j: EDGE, 10)
    mesh.box(BRASS, (0.055, -0.011, -0.115), (0.075, 0.011, 0.115))
    mesh.rod(LEATHER, ((-0.09, 0, 0), (0.06, 0, 0)), 0.015, 8)
    mesh.add(ball(BRASS, (-0.1, 0, 0), (0.026, 0.018, 0.026)))
    return mesh


def visor() -> Mesh:
    """The glow in a helmet's eye slit, with its origin at the front of the slit."""
    mesh = Mesh()
    edge = [(0.139 * c - 0.135, 0.124 * s) for c, s in circle(24)[-4:] + circle(24)[:5]]
    for first, second in zip(edge, edge[1:]):
        mesh.face(GLOW, [(*first, -0.011), (*second, -0.011), (*second, 0.011), (*first, 0.011)])
    return mesh
