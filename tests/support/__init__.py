"""What the tests and benchmarks share to drive the real bot through simcord."""
