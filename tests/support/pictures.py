"""Measures the client's screenshots."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image


class Picture:
    def __init__(self, path: Path) -> None:
        with Image.open(path) as image:
            self.image = image.convert("RGB")
        self.width, self.height = self.image.size

    def share(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        matches: Callable[[int, int, int], bool],
    ) -> float:
        """The share of a box's pixels that match. Its edges are fractions of the picture."""
        corners = zip((left, top, right, bottom), self.image.size * 2)
        box = self.image.crop(tuple(int(share * size) for share, size in corners))
        hits = [matches(*pixel) for pixel in box.getdata()]
        return sum(hits) / len(hits)
