"""Lays out a track that has no road, and writes its folder. docs/formats.md has the format."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from images import Image, encode_png, smoothstep
from mesh import Mesh, Point

Flat = tuple[float, float]


@dataclass(frozen=True)
class Box:
    middle: Point
    size: Point
    pitch: float = 0  # Degrees, nose up.


@dataclass
class Kind:
    """A kind of prop: its mesh, and how it collides."""

    mesh: Mesh | None  # None for a tree, whose mesh is in the plants' model.
    material: str
    boxes: list[Box]
    traits: dict[str, Any] = field(default_factory=dict)


def standing(length: float, width: float, height: float, sunk: float = 0) -> Box:
    """A box that stands on the origin, and reaches `sunk` metres below it."""
    return Box((0, 0, (height - sunk) / 2), (length, width, height + sunk))


def rounded(values: Sequence[float]) -> list[float]:
    """The values rounded to the millimetre. Whole numbers become integers, for shorter JSON."""
    return [int(v) if v == int(v) else v for v in (round(float(value), 3) for value in values)]


def rows_of_slots(abreast: int, pitch: Flat) -> list[list[float]]:
    """A grid of 32 slots, in rows that each fill from the middle outward."""
    columns = sorted((column - (abreast - 1) / 2 for column in range(abreast)), key=abs)
    return [
        rounded([3 + pitch[0] * (i // abreast), pitch[1] * columns[i % abreast]]) for i in range(32)
    ]


class Country:
    """A track being built. Its maps are centred on the origin, with rows from south to north."""

    def __init__(self, title: str, climate: str, samples: tuple[int, int], cell: float) -> None:
        self.title, self.climate, self.cell = title, climate, cell
        self.x, self.y = np.meshgrid(*((np.arange(n) - (n - 1) / 2) * cell for n in samples))
        self.height: Image = np.zeros_like(self.x)
        self.layers: list[Image] = [np.ones_like(self.x), self.height, self.height]
        self.vegetation: Image = np.zeros((1, 1))
        self.places: dict[str, list[list[float]]] = {}
        self.lists: dict[str, list[Any]] = {"events": []}

    def noise(self, seed: int, longest: float, shortest: float) -> Image:
        """A noise map with wavelengths in the given range of metres, and a deviation of 1."""
        along, down = (np.fft.fftfreq(n, self.cell) for n in self.x.shape[::-1])
        waves = np.maximum(np.hypot(along[None, :], down[:, None]), 1e-9)
        strength = waves**-1.6 * np.exp(-((waves * shortest) ** 2)) * (waves >= 1 / longest)
        white = np.random.RandomState(seed).normal(size=self.x.shape)
        made = np.fft.ifft2(np.fft.fft2(white) * strength).real
        return np.asarray(made / made.std())

    def within(self, middle: Flat, radius: float, blend: float) -> Image:
        """A mask that is 1 inside the circle, and fades to 0 at `blend` metres outside it."""
        return smoothstep(radius + blend, radius, np.hypot(self.x - middle[0], self.y - middle[1]))

    def level(self, middle: Flat, radius: float, blend: float) -> None:
        self.height += (self.at(*middle) - self.height) * self.within(middle, radius, blend)

    def slope(self) -> Image:
        return np.asarray(np.hypot(*np.gradient(self.height, self.cell)))

    def at(self, x: float, y: float, image: Image | None = None) -> float:
        """The land's height at a point, or the value of `image` there, interpolated."""
        values = self.height if image is None else image
        u, v = (x - self.x[0, 0]) / self.cell, (y - self.y[0, 0]) / self.cell
        column, row = int(u), int(v)
        south, north = (
            np.interp(u - column, [0, 1], values[row + i, column : column + 2]) for i in (0, 1)
        )
        return float(south + (north - south) * (v - row))

    def put(
        self, model: str, at: Flat, heading: float = 0, lift: float = 0, scale: float = 1
    ) -> None:
        """Places a prop upright on the land."""
        row = [*at, self.at(*at) + lift, heading, *([0, 0, scale] if scale != 1 else [])]
        self.places.setdefault(model, []).append(rounded([round(value, 2) for value in row]))

    def lay(self, model: str, at: Flat, heading: float) -> None:
        """Places a prop tilted to follow the slope of the land."""
        c, s = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        pitch, roll = (
            math.degrees(
                math.atan((self.at(at[0] + u, at[1] + v) - self.at(at[0] - u, at[1] - v)) / 2)
            )
            for u, v in ((c, s), (-s, c))
        )
        self.put(model, at, heading)
        self.places[model][-1] += rounded([round(pitch, 1), round(roll, 1)])

    def add(self, key: str, item: Any) -> int:
        """Appends `item` to the list `key` of track.json, and returns its index there."""
        self.lists.setdefault(key, []).append(item)
        return len(self.lists[key]) - 1

    def write(self, folder: Path, kinds: dict[str, Kind]) -> None:
        low, high = math.floor(self.height.min()) - 1, math.ceil(self.height.max()) + 1
        head = {
            "version": 2,
            "title": self.title,
            "origin_m": [0, 0, 0],
            "terrain": {
                "cell_m": self.cell,
                "climate": self.climate,
                "corner_m": rounded([self.x[0, 0], self.y[0, 0]]),
                "lowest_m": low,
                "highest_m": high,
            },
        }
        used = {*self.places, *(hazard["model"] for hazard in self.lists.get("hazards", []))}
        props = [
            describe(name, kind, self.places.get(name, []))
            for name, kind in kinds.items()
            if name in used
        ]
        parts = [f'"{key}": {json.dumps(value)}' for key, value in head.items()]
        for key, items in {**self.lists, "props": props}.items():
            rows = ",\n    ".join(json.dumps(item, separators=(",", ":")) for item in items)
            parts.append(f'"{key}": [\n    {rows}\n  ]')
        folder.mkdir(exist_ok=True)
        (folder / "track.json").write_text("{\n  " + ",\n  ".join(parts) + "\n}\n")
        heights = np.round((self.height - low) / (high - low) * 65535).astype(">u2")
        (folder / "height.png").write_bytes(encode_png(heights[::-1, :, None]))
        for name, image in (
            ("splat", np.dstack(self.layers)),
            ("vegetation", self.vegetation[..., None]),
        ):
            levels = (np.round(np.clip(image, 0, 1) * 15) * 17).astype(np.uint8)
            (folder / f"{name}.png").write_bytes(encode_png(levels[::-1]))


def describe(name: str, kind: Kind, places: list[list[float]]) -> dict[str, Any]:
    boxes = [
        {"at": rounded([*box.middle, 0, box.pitch]), "size_m": rounded(box.size)}
        for box in kind.boxes
    ]
    return {
        "model": name,
        "material": kind.material,
        **kind.traits,
        "boxes": boxes,
        "places": places,
    }
