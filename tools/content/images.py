"""Noise that tiles, and PNG files. An image is an array of rows, with values from 0 to 1."""

import struct
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.float64]
SIZE = 256


def noise(seed: int, fewest: float, most: float, slope: float = 1, stretch: float = 1) -> Image:
    """Tiling noise with `fewest` to `most` waves along a side, mean 0 and deviation 1."""
    waves = np.fft.fftfreq(SIZE, 1 / SIZE)
    count = np.maximum(np.hypot(waves[None, :], stretch * waves[:, None]), 1e-3)
    strength = count**-slope * np.exp(-((count / most) ** 2)) * (count >= fewest)
    white = np.random.RandomState(seed).normal(size=(SIZE, SIZE))
    field = np.fft.ifft2(np.fft.fft2(white) * strength).real
    return np.asarray(field / field.std())


def cells(seed: int, across: int) -> tuple[Image, Image]:
    """A pattern of stones: each pixel's distance to its stone's edge, and a value per stone."""
    chance = np.random.RandomState(seed)
    jitter, values = chance.uniform(size=(across, across, 2)), chance.uniform(size=(across, across))
    y, x = np.mgrid[:SIZE, :SIZE] * across / SIZE
    ranges, owners = [], []
    for dy, dx in np.ndindex(3, 3):
        row, column = y.astype(int) + dy - 1, x.astype(int) + dx - 1
        offset = jitter[row % across, column % across]
        ranges.append(np.hypot(row + offset[..., 0] - y, column + offset[..., 1] - x))
        owners.append(values[row % across, column % across])
    nearest = np.sort(ranges, axis=0)
    return nearest[1] - nearest[0], np.choose(np.argmin(ranges, axis=0), owners)


def smoothstep(low: float, high: float, value: Image) -> Image:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def slopes(height: Image) -> list[Image]:
    """The rise for each pixel along a row, and down a column."""
    return [(np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (1, 0)]


def encode_png(pixels: NDArray[Any]) -> bytes:
    """A PNG file of `pixels`, which have 1, 3 or 4 channels of 8 or big-endian 16 bits."""
    height, width, channels = pixels.shape
    rows = pixels.copy().view(np.uint8).reshape(height, -1)
    # Heights pack far better as their differences from the row above.
    filtered = pixels.itemsize == 2
    if filtered:
        rows[1:] -= rows[:-1].copy()
    header = (width, height, 8 * pixels.itemsize, {1: 0, 3: 2, 4: 6}[channels], 0, 0, 0)
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", *header),
        b"IDAT" + zlib.compress(b"".join(bytes([2 * filtered]) + row.tobytes() for row in rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def png(image: Image, levels: int = 255) -> bytes:
    """A PNG file of a four-channel image. Fewer `levels` make a smaller file."""
    pixels = np.round(np.clip(image, 0, 1) * levels) * 255 / levels
    return encode_png(pixels.round().astype(np.uint8))
