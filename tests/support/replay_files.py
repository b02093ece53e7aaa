"""Looks inside a replay file, from docs/formats.md alone."""

import struct

import zstandard


def unpacked(replay: bytes) -> bytes:
    """The contents of all its chunks, one after another."""
    contents, offset = b"", 12
    while offset < len(replay):
        (size,) = struct.unpack_from("<I", replay, offset + 1)
        frame = replay[offset + 5 : offset + 5 + size]
        contents += zstandard.ZstdDecompressor().decompressobj().decompress(frame)
        offset += 5 + size
    return contents
