"""Reads the client's screenshots: 8-bit RGB PNG files."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path


def unfilter(kind: int, row: bytearray, above: bytearray) -> bytearray:
    for i, up in enumerate(above if kind else b""):
        left, corner = (row[i - 3], above[i - 3]) if i >= 3 else (0, 0)
        if kind == 4:
            guess = left + up - corner
            expected = min((left, up, corner), key=lambda value: abs(guess - value))
        else:
            expected = (left, up, (left + up) // 2)[kind - 1]
        row[i] = (row[i] + expected) & 255
    return row


class Picture:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.width, self.height = struct.unpack(">II", data[16:24])
        packed, at = b"", 8
        while at < len(data):
            length, kind = struct.unpack(">I4s", data[at : at + 8])
            packed += data[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
            at += 12 + length
        raw, stride = zlib.decompress(packed), 1 + 3 * self.width
        self.rows: list[bytearray] = []
        above = bytearray(stride - 1)
        for start in range(0, len(raw), stride):
            above = unfilter(raw[start], bytearray(raw[start + 1 : start + stride]), above)
            self.rows.append(above)

    def share(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        matches: Callable[[int, int, int], bool],
    ) -> float:
        """Of the pixels in a box, whose edges are given as shares of the picture."""
        hits = [
            matches(*row[3 * x : 3 * x + 3])
            for row in self.rows[int(top * self.height) : int(bottom * self.height)]
            for x in range(int(left * self.width), int(right * self.width))
        ]
        return sum(hits) / len(hits)
