"""Mariaccia, a trick game for two with king-and-queen marriages."""
