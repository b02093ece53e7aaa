"""The one texture that the shaders share: noise that tiles."""

import random
import struct
import zlib

SIZE = 256


def value_noise(cells: int, seed: int) -> list[float]:
    """From -1 to 1, with `cells` bumps along each side."""
    source = random.Random(seed)
    lattice = [[source.uniform(-1, 1) for _ in range(cells)] for _ in range(cells)]
    steps = []
    for pixel in range(SIZE):
        cell, share = divmod(pixel * cells / SIZE, 1)
        steps.append((int(cell), (int(cell) + 1) % cells, share * share * (3 - 2 * share)))
    rows = [[row[a] + (row[b] - row[a]) * t for a, b, t in steps] for row in lattice]
    return [low + (high - low) * t for a, b, t in steps for low, high in zip(rows[a], rows[b])]


def layered(octaves: dict[int, float], seed: int) -> list[int]:
    layers = [
        [weight * value for value in value_noise(cells, seed + cells)]
        for cells, weight in octaves.items()
    ]
    return [min(max(round(127.5 * (1 + sum(values))), 0), 255) for values in zip(*layers)]


def noise_png() -> bytes:
    """Red is cloud-like, green is fine grain, and blue is between the two."""
    channels = [
        layered({4: 0.55, 8: 0.3, 16: 0.16, 32: 0.08, 64: 0.04}, 1),
        layered({64: 0.3, 128: 0.4, 256: 0.5}, 2),
        layered({16: 0.5, 32: 0.35, 64: 0.25}, 3),
    ]
    pixels = bytes(value for pixel in zip(*channels) for value in pixel)
    rows = b"".join(b"\0" + pixels[y * SIZE * 3 : (y + 1) * SIZE * 3] for y in range(SIZE))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", SIZE, SIZE, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
