"""Writes meshes as binary glTF 2.0."""

import json
import struct
from collections.abc import Sequence
from typing import Any

from mesh import Material, Mesh, Point, Surface

FLOAT = 5126
UNSIGNED_SHORT = 5123


def to_gltf_axes(point: Point) -> Point:
    """Converts a point from the game's axes to glTF's, which have y up and z forward."""
    return round(point[1], 5), round(point[2], 5), round(point[0], 5)


def linear(colour: int) -> list[float]:
    channels = ((colour >> shift & 255) / 255 for shift in (16, 8, 0))
    return [round(c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4, 5) for c in channels]


def describe(material: Material) -> dict[str, Any]:
    colour = linear(material.colour)
    return {
        "name": material.name,
        "emissiveFactor": [round(c * material.glow, 5) for c in colour],
        "pbrMetallicRoughness": {
            "baseColorFactor": [*colour, 1],
            "metallicFactor": material.metal,
            "roughnessFactor": material.roughness,
        },
    }


class Buffer:
    """The binary chunk, with its views and accessors."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, data: bytes, accessor: dict[str, Any]) -> int:
        self.accessors.append({"bufferView": len(self.views), **accessor})
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + b"\0" * (-len(data) % 4)
        return len(self.accessors) - 1

    def add_vectors(self, vectors: Sequence[Point]) -> int:
        rows = [struct.pack("<3f", *to_gltf_axes(vector)) for vector in vectors]
        axes = list(zip(*(struct.unpack("<3f", row) for row in rows)))
        return self.add(
            b"".join(rows),
            {
                "componentType": FLOAT,
                "type": "VEC3",
                "count": len(rows),
                "min": [min(axis) for axis in axes],
                "max": [max(axis) for axis in axes],
            },
        )

    def add_greys(self, greys: Sequence[float]) -> int:
        return self.add(
            b"".join(struct.pack("<3f", *[round(grey, 2)] * 3) for grey in greys),
            {"componentType": FLOAT, "type": "VEC3", "count": len(greys)},
        )

    def add_attributes(self, mesh: Mesh, surface: Surface) -> dict[str, int]:
        points = [at for at, _ in surface.corners]
        attributes = {
            "POSITION": self.add_vectors(points),
            "NORMAL": self.add_vectors([normal for _, normal in surface.corners]),
        }
        if mesh.shade:
            attributes["COLOR_0"] = self.add_greys([mesh.shade(at) for at in points])
        return attributes

    def add_indices(self, indices: Sequence[int]) -> int:
        return self.add(
            struct.pack(f"<{len(indices)}H", *indices),
            {"componentType": UNSIGNED_SHORT, "type": "SCALAR", "count": len(indices)},
        )


def encode(parts: dict[str, Mesh]) -> bytes:
    """A .glb file with one node for each part, named after the part."""
    materials = list(dict.fromkeys(each for mesh in parts.values() for each in mesh.surfaces))
    buffer = Buffer()
    meshes = [
        {
            "primitives": [
                {
                    "attributes": buffer.add_attributes(mesh, surface),
                    "indices": buffer.add_indices(surface.indices),
                    "material": materials.index(material),
                }
                for material, surface in mesh.surfaces.items()
            ]
        }
        for mesh in parts.values()
    ]
    document = {
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": name, "mesh": i} for i, name in enumerate(parts)],
        "meshes": meshes,
        "materials": [describe(material) for material in materials],
    }
    return container(document, buffer)


def container(document: dict[str, Any], buffer: Buffer) -> bytes:
    text = json.dumps(
        {
            "asset": {"version": "2.0", "generator": "Hairpin"},
            "scene": 0,
            **document,
            "accessors": buffer.accessors,
            "bufferViews": buffer.views,
            "buffers": [{"byteLength": len(buffer.data)}],
        },
        separators=(",", ":"),
    ).encode()
    text += b" " * (-len(text) % 4)
    chunks = (
        struct.pack("<I4s", len(text), b"JSON")
        + text
        + struct.pack("<I4s", len(buffer.data), b"BIN\0")
        + buffer.data
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
