#!/usr/bin/python3
"""Makes the models, textures and tracks under content/, which are committed."""

import argparse
import json
from pathlib import Path

import car_shapes
import cars
import circuits
import gltf
import markers
import plants
import radio_cars
import scenery
import textures
from arena_props import arena_kinds
from mesh import Mesh
from mountain import mountain
from rally_props import rally_kinds
from warehouse import warehouse
from wasteland import wasteland

ROOT = Path(__file__).resolve().parents[2]
CONTENT = ROOT / "content"


def write_model(name: str, parts: dict[str, Mesh]) -> None:
    (CONTENT / "models" / f"{name}.glb").write_bytes(gltf.encode(parts))


def write_art() -> None:
    for name in car_shapes.SHAPES:
        settings = json.loads((CONTENT / "cars" / f"{name}.json").read_text())
        write_model(name, cars.car_model(name, settings))
    for name in radio_cars.SHELLS:
        settings = json.loads((CONTENT / "cars" / "radio" / f"{name}.json").read_text())
        write_model(name, radio_cars.radio_model(name, settings))
    kinds = rally_kinds() | arena_kinds()
    write_model("props", {name: kind.mesh for name, kind in kinds.items() if kind.mesh})
    write_model("markers", markers.markers())
    write_model("rider", markers.rider())
    write_model("scenery", scenery.scenery_model())
    write_model("plants", plants.plants_model())
    for name, image in textures.all_textures().items():
        (CONTENT / "textures" / f"{name}.png").write_bytes(image)


def write_country() -> None:
    for lay_out in (wasteland, warehouse, mountain):
        lay_out().write(CONTENT / "tracks" / lay_out.__name__, rally_kinds() | arena_kinds())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "what",
        choices=["art", "tracks", "country"],
        help="tracks are the circuits. One that comes out differently starts new leaderboards",
    )
    what = parser.parse_args().what
    if what == "art":
        write_art()
    elif what == "country":
        write_country()
    else:
        circuits.write_tracks(CONTENT / "tracks", ROOT / "build" / "bin" / "hairpin")


if __name__ == "__main__":
    main()
