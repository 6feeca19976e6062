"""Writes a palette PNG, because compressing is most of a picture's cost and ISA-L halves Pillow's."""

import struct

import numpy as np
from numpy.typing import NDArray

try:
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheel for Windows on ARM.
    import zlib  # type: ignore[no-redef]

Pixels = NDArray[np.uint8]

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH, INDEXED_COLOUR = 8, 3
LEVEL = 1  # Flat colours compress well enough at a fast level.


def rows_of(pixels: Pixels) -> Pixels:
    """A copy in PNG's layout. Each row begins with a filter byte: 0, as a palette is best unfiltered."""
    rows = np.empty((len(pixels), 1 + pixels.shape[1]), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels
    return rows


def encode(rows: Pixels, palette: bytes) -> bytes:
    height, width = len(rows), rows.shape[1] - 1
    return b"".join(
        (
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, BIT_DEPTH, INDEXED_COLOUR)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", zlib.compress(rows.data, LEVEL)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib.crc32(data, zlib.crc32(kind))
    return b"".join((struct.pack(">I4s", len(data), kind), data, struct.pack(">I", checksum)))
