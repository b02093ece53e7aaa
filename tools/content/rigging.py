"""One skeleton for every person, its clips, and how they are written as a glTF skin."""

import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

from gltf import FLOAT, Buffer, container, describe, to_gltf_axes
from mesh import Material, Mesh, Point, step

UNSIGNED_BYTE = 5121
THIGH, SHIN, ANKLE = 0.44, 0.41, 0.08

# Each bone's parent, and its offset from that parent. At rest the limbs hang straight down.
BONES: dict[str, tuple[str, Point]] = {
    "hips": ("", (0, 0, 0.97)),
    "chest": ("hips", (0, 0, 0.11)),
    "head": ("chest", (0, 0, 0.49)),
}
for side_name, side in (("left", 1), ("right", -1)):
    BONES |= {
        f"arm_{side_name}": ("chest", (0, 0.2 * side, 0.42)),
        f"forearm_{side_name}": (f"arm_{side_name}", (0, 0, -0.32)),
        f"hand_{side_name}": (f"forearm_{side_name}", (0, 0, -0.3)),
        f"thigh_{side_name}": ("hips", (0, 0.1 * side, -0.04)),
        f"shin_{side_name}": (f"thigh_{side_name}", (0, 0, -THIGH)),
        f"foot_{side_name}": (f"shin_{side_name}", (0, 0, -SHIN)),
    }

Weights = Callable[[Point], dict[str, float]]
Person = list[tuple[Mesh, Weights]]
# A pose. For each bone, it has the degrees swung forward, then out to the left, then twisted to the
# left. The key "at" holds how far the hips have moved.
Stance = dict[str, Point]
Clip = Sequence[tuple[float, Stance]]


def place_of(bone: str) -> Point:
    parent, offset = BONES[bone]
    return step(place_of(parent), offset) if parent else offset


def quaternion(degrees: Point) -> tuple[float, ...]:
    """A bone's rotation as a quaternion, in glTF's axes and component order."""
    (a, b, c), (p, q, r) = (
        [function(math.radians(angle) / 2) for angle in (-degrees[0], *degrees[1:])]
        for function in (math.cos, math.sin)
    )
    turn = (a * q * c + p * b * r, p * b * c - a * q * r, a * b * r - p * q * c)
    return (*to_gltf_axes(turn), round(a * b * c + p * q * r, 5))


def add_floats(buffer: Buffer, rows: Sequence[Sequence[float]], kind: str, **more: Any) -> int:
    data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
    return buffer.add(data, {"componentType": FLOAT, "type": kind, "count": len(rows), **more})


def skinned_mesh(person: Person, materials: list[Material], buffer: Buffer) -> dict[str, Any]:
    primitives = []
    for mesh, weigh in person:
        for material, surface in mesh.surfaces.items():
            shares = [
                [(list(BONES).index(bone), share) for bone, share in weigh(at).items() if share > 0]
                for at, _ in surface.corners
            ]
            shares = [(row + [(0, 0)] * 4)[:4] for row in shares]
            joints = bytes(bone for row in shares for bone, _ in row)
            attributes = buffer.add_attributes(mesh, surface) | {
                "JOINTS_0": buffer.add(
                    joints, {"componentType": UNSIGNED_BYTE, "type": "VEC4", "count": len(shares)}
                ),
                "WEIGHTS_0": add_floats(buffer, [[w for _, w in row] for row in shares], "VEC4"),
            }
            primitives.append(
                {
                    "attributes": attributes,
                    "indices": buffer.add_indices(surface.indices),
                    "material": materials.index(material),
                }
            )
    return {"primitives": primitives}


def animation(name: str, clip: Clip, buffer: Buffer) -> dict[str, Any]:
    times = add_floats(buffer, [[t] for t, _ in clip], "SCALAR", min=[0], max=[clip[-1][0]])
    moves = [to_gltf_axes(step(BONES["hips"][1], each.get("at", (0, 0, 0)))) for _, each in clip]
    outputs = [(0, "translation", add_floats(buffer, moves, "VEC3"))]
    for node, bone in enumerate(BONES):
        turns = [quaternion(each.get(bone, (0, 0, 0))) for _, each in clip]
        outputs.append((node, "rotation", add_floats(buffer, turns, "VEC4")))
    return {
        "name": name,
        "samplers": [{"input": times, "output": output} for _, _, output in outputs],
        "channels": [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path, _) in enumerate(outputs)
        ],
    }


def encode_rig(people: dict[str, Person], clips: dict[str, Clip]) -> bytes:
    buffer, names = Buffer(), list(BONES)
    materials = list(
        dict.fromkeys(m for person in people.values() for mesh, _ in person for m in mesh.surfaces)
    )
    nodes: list[dict[str, Any]] = [
        {"name": name, "translation": to_gltf_axes(offset)} for name, (_, offset) in BONES.items()
    ]
    for node, (parent, _) in enumerate(BONES.values()):
        if parent:
            nodes[names.index(parent)].setdefault("children", []).append(node)
    nodes += [{"name": name, "mesh": i, "skin": 0} for i, name in enumerate(people)]
    unbinds = [
        (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(-value for value in to_gltf_axes(place_of(name))), 1)
        for name in names
    ]
    skin = {
        "joints": list(range(len(names))),
        "inverseBindMatrices": add_floats(buffer, unbinds, "MAT4"),
    }
    document = {
        "scenes": [{"nodes": [0, *range(len(names), len(nodes))]}],
        "nodes": nodes,
        "skins": [skin],
        "meshes": [skinned_mesh(person, materials, buffer) for person in people.values()],
        "animations": [animation(name, clip, buffer) for name, clip in clips.items()],
        "materials": [describe(material) for material in materials],
    }
    return container(document, buffer)
