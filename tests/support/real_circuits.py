"""Reads the real circuits. docs/performance.md says where to download them."""

import json
import math
from pathlib import Path

from programs import CIRCUITS

EARTH_RADIUS = 6_371_009  # m


def circuit_files() -> list[Path]:
    return sorted(CIRCUITS.glob("centre/*.csv")) + sorted(CIRCUITS.glob("geojson/*.geojson"))


def read_rows(path: Path) -> list[list[float]]:
    lines = (line for line in path.read_text().splitlines() if line[0] in "-0123456789")
    return [[float(cell) for cell in line.split(",")] for line in lines]


def polyline_length(path: Path) -> float:
    """The length in metres of one lap of the file's own points."""
    if path.suffix == ".csv":
        points = [row[:2] for row in read_rows(path)]
    else:
        degrees = json.loads(path.read_text())["features"][0]["geometry"]["coordinates"]
        angles = ((math.radians(lon), math.radians(lat)) for lon, lat in degrees)
        points = [
            [
                EARTH_RADIUS * math.cos(lat) * math.cos(lon),
                EARTH_RADIUS * math.cos(lat) * math.sin(lon),
                EARTH_RADIUS * math.sin(lat),
            ]
            for lon, lat in angles
        ]
    return sum(math.dist(points[i - 1], point) for i, point in enumerate(points))
