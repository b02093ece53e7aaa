#!/usr/bin/python3
"""Makes the models, textures and tracks under content/, which are committed."""

import argparse
import json
from pathlib import Path

import car_shapes
import cars
import circuits
import gltf
import plants
import scenery
import textures

ROOT = Path(__file__).resolve().parents[2]
CONTENT = ROOT / "content"


def write_art() -> None:
    for name in car_shapes.SHAPES:
        settings = json.loads((CONTENT / "cars" / f"{name}.json").read_text())
        model = cars.car_model(name, settings)
        (CONTENT / "models" / f"{name}.glb").write_bytes(gltf.encode(model))
    (CONTENT / "models" / "scenery.glb").write_bytes(gltf.encode(scenery.scenery_model()))
    (CONTENT / "models" / "plants.glb").write_bytes(gltf.encode(plants.plants_model()))
    for name, image in textures.all_textures().items():
        (CONTENT / "textures" / f"{name}.png").write_bytes(image)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "what",
        choices=["art", "tracks"],
        help="a track that comes out differently starts new leaderboards",
    )
    if parser.parse_args().what == "art":
        write_art()
    else:
        circuits.write_tracks(CONTENT / "tracks", ROOT / "build" / "bin" / "hairpin")


if __name__ == "__main__":
    main()
