import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.presentation.art import png


@pytest.mark.parametrize("compressor", dict.fromkeys([zlib, png.deflate]), ids=lambda module: module.__name__)
def test_pillow_reads_back_the_pixels_and_palette_that_were_encoded(compressor, monkeypatch):
    monkeypatch.setattr(png, "deflate", compressor)
    random = np.random.default_rng(0)
    pixels, palette = random.integers(256, size=(31, 47), dtype=np.uint8), random.bytes(768)
    encoded = png.encode(pixels, palette)
    Image.open(BytesIO(encoded)).verify()
    image = Image.open(BytesIO(encoded))
    assert np.array_equal(np.asarray(image), pixels)
    assert bytes(image.getpalette()) == palette
