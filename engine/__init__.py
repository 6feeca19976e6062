"""The rules of the games: no I/O, no clock and no shuffling."""
