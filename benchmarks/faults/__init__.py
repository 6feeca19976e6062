"""Kills the real bot in mid-play, and checks what it stored against what it showed."""
