"""The textures of the ground, the water and the sky. docs/graphics.md gives their channels."""

from typing import NamedTuple

import numpy as np

from images import SIZE, Image, cells, noise, png, slopes, smoothstep
from plants import portraits


class Layer(NamedTuple):
    """One ground texture. It holds only variations: the renderer supplies the base colour."""

    height: Image
    light: Image  # A factor on the brightness, near 1.
    warmth: Image  # A shift toward warmer colours, near 0.
    bumpiness: float
    roughness: Image


def strokes(seed: int, count: int, length: float, width: float) -> tuple[Image, Image]:
    """Overlapping blades or leaves: a height map, and a map with a random value for each one."""
    chance = np.random.RandomState(seed)
    height, value = np.zeros((SIZE, SIZE)), np.zeros((SIZE, SIZE))
    y, x = np.mgrid[-12:13, -12:13]
    for i in range(count):
        turn, (row, column) = chance.uniform(0, 2 * np.pi), chance.randint(SIZE, size=2)
        along = (x * np.cos(turn) + y * np.sin(turn)) / length
        across = (y * np.cos(turn) - x * np.sin(turn)) / width
        cover = np.clip(2 * (1 - along**2 - across**2), 0, 1)
        patch = ((y + row) % SIZE, (x + column) % SIZE)
        height[patch] += cover * (0.25 + 0.5 * i / count + 0.25 * along - height[patch])
        value[patch] += cover * (chance.uniform(-1, 1) - value[patch])
    return height, value


def turf(seed: int, length: float, width: float, contrast: float) -> Layer:
    (height, value), clumps = strokes(seed, 5000, length, width), noise(seed, 4, 22)
    light = 1 + contrast * (height - height.mean()) + 0.06 * clumps
    warmth = 0.07 * value + 0.04 * noise(seed + 1, 3, 14)
    return Layer(height + 0.1 * clumps, light, warmth, 1.1, 0.85 - 0.2 * height)


def stones(seed: int, across: int, share: float) -> Layer:
    """Pebbles on earth. `share` is the fraction of the cells that hold a pebble."""
    (edge, value), earth = cells(seed, across), noise(seed, 3, 90, 1.2)
    pebble = smoothstep(0.04, 0.4, edge) * (value < share)
    light = 1 + 0.08 * earth + pebble * (0.45 * value / share + 0.05) - 0.22 * share
    height = 0.4 + 0.08 * earth + 0.35 * pebble
    return Layer(height, light, 0.03 * earth - 0.08 * pebble, 2.4, 0.9 - 0.35 * pebble)


def drifts(seed: int, ripple: float, roughness: float) -> Layer:
    waves, grain = noise(seed, 6, 20, 0.5, 0.35), noise(seed, 60, 200, 0)
    light = 1 + ripple * waves + 0.04 * grain
    return Layer(0.45 + 0.1 * waves + 0.01 * grain, light, 0 * waves, 4, roughness + 0.08 * grain)


def rock() -> Layer:
    (edge, value), strata = cells(7, 5), noise(7, 2, 70, 1.4, 0.35)
    slab = smoothstep(0, 0.16, edge + 0.03 * strata)
    light = (0.62 + 0.42 * slab) * (0.85 + 0.3 * value + 0.09 * strata)
    height = 0.25 + slab * (0.2 + 0.3 * value) + 0.07 * strata
    return Layer(height, light, 0.1 * (value - 0.5), 5, 0.75 - 0.1 * slab)


def asphalt() -> Layer:
    (edge, value), wear = cells(9, 96), noise(9, 2, 24, 1.1)
    chip = smoothstep(0, 0.4, edge)
    light = 0.92 + 0.4 * chip * value**3 + 0.08 * chip + 0.025 * wear
    return Layer(0.3 + 0.3 * chip, light, 0 * wear, 0.9, 0.8 - 0.2 * chip * value)


def concrete() -> Layer:
    stains, pores = noise(10, 2, 40, 1.2, 4), noise(11, 40, 160, 0)
    light = 1 + 0.05 * stains + 0.025 * pores
    return Layer(0.5 + 0.03 * pores, light, 0.015 * stains, 1.5, 0.85 + 0.04 * stains)


def surface_textures() -> dict[str, bytes]:
    """The ground textures, one square each, stacked in the order that the renderer expects."""
    layers = [
        turf(1, 6, 1.2, 0.75),  # Grass
        turf(2, 11, 1.0, 0.85),  # Meadow
        turf(3, 4, 2.2, 1.1),  # Leaf litter
        stones(4, 34, 0.14),  # Dirt
        stones(5, 44, 0.95),  # Gravel
        drifts(6, 0.03, 0.8),  # Sand
        rock(),
        drifts(8, 0.01, 0.55),  # Snow
        asphalt(),
        concrete(),
    ]
    colours, normals = [], []
    for height, light, warmth, bumpiness, roughness in layers:
        tints = [light / light.mean() * (1 + way * warmth) / 2 for way in (1.5, 0, -1)]
        colours.append(np.dstack([*tints, height]))
        leans = [0.5 - 0.5 * bumpiness * slope for slope in slopes(height)]
        normals.append(np.dstack([*leans, roughness, 0.25 + 0.5 * height]))
    return {
        "surface_colours": png(np.vstack(colours), 85),
        "surface_normals": png(np.vstack(normals), 50),
    }


def cumulus() -> Image:
    """A ring of heaped clouds, from the horizon in the first row up to 45 degrees."""
    chance, width, height = np.random.RandomState(4), 3072, 384
    nearness, under, thickness = (np.zeros((height, width)) for _ in range(3))
    for cloud in range(46):
        rise = (cloud / 46) ** 2
        base, middle = 14 + 235 * rise, (cloud * 0.382 + chance.uniform(0, 0.05)) * width
        size = (42 + 105 * rise**0.6) * chance.uniform(0.6, 1.35)
        for _ in range(70):
            along = chance.uniform(-1, 1)
            radius = size * chance.uniform(0.07, 0.24) * (1.1 - 0.75 * abs(along))
            lift = size * 0.5 * (1 - along**2) ** 2 * chance.uniform() ** 1.6
            span = int(radius) + 2
            y, x = np.mgrid[-span : span + 1, -span : span + 1]
            rows = np.clip(y + int(base + lift + 0.3 * radius), 0, height - 1)
            patch = (rows, (x + int(middle + 1.25 * size * along)) % width)
            bulge = np.sqrt(np.maximum(radius**2 - x**2 - (1.15 * y) ** 2, 0))
            bulge *= smoothstep(-0.06 * size, 0.05 * size, rows - base)
            nearness[patch] = (nearness[patch] ** 4 + bulge**4) ** 0.25
            thickness[patch] += bulge / size
            low = 1 - smoothstep(0, 0.3 * size, rows - base)
            under[patch] = np.where(bulge > 0, low, under[patch])

    def blurred(image: Image, pixels: float) -> Image:
        waves = np.hypot(np.fft.fftfreq(height, 1)[:, None], np.fft.fftfreq(width, 1)[None, :])
        return np.fft.ifft2(np.fft.fft2(image) * np.exp(-((4.4 * pixels * waves) ** 2))).real

    fray = np.tile(noise(12, 6, 70, 0.9), (2, width // SIZE))[:height]
    cover = smoothstep(0.02, 0.2, blurred(thickness, 1.6) * (1 + 0.25 * fray))
    cover *= 1 - smoothstep(height - 40, height - 4, np.mgrid[:height, :width][0])
    shape = 0.45 * blurred(nearness, 1.5) + 1.3 * blurred(nearness, 8)
    leans = [0.5 - 0.45 * np.tanh(slope) for slope in slopes(shape)]
    near_cloud = blurred(cover, 3) > 0.01
    return np.dstack([*(near_cloud * each for each in (*leans, blurred(under, 3))), cover])


def all_textures() -> dict[str, bytes]:
    bands = [noise(1, 2, 70, 1.6), noise(2, 30, 160, 0.6), noise(3, 8, 60, 1), noise(4, 3, 14, 1)]
    ripples = slopes(noise(5, 3, 45, 1.7, 0.6))
    waves = [0.5 + 0.16 * slope / slope.std() for slope in ripples]
    return {
        **surface_textures(),
        "noise": png(np.dstack([0.5 + 0.16 * band for band in bands])),
        "waves": png(np.dstack([*waves, 0.5 + 0.16 * noise(6, 10, 70), np.ones((SIZE, SIZE))])),
        "plant_portraits": png(portraits()),
        "clouds": png(cumulus(), 127),
    }
