"""The compiled search behind the hard and expert levels and the coach. `lookahead` is the way in."""
