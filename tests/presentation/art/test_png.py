from io import BytesIO

import numpy as np
from PIL import Image

from bot.presentation.art import png


def test_pillow_reads_back_the_pixels_and_palette_that_were_encoded():
    random = np.random.default_rng(0)
    pixels, palette = random.integers(256, size=(31, 47), dtype=np.uint8), random.bytes(768)
    encoded = png.encode(pixels, palette)
    Image.open(BytesIO(encoded)).verify()
    image = Image.open(BytesIO(encoded))
    assert np.array_equal(np.asarray(image), pixels)
    assert bytes(image.getpalette()) == palette
