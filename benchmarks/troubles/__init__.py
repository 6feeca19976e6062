"""Things go wrong around a real `mariaccia run` while a crowd plays on it. See docs/measurements.md."""
