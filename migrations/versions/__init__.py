"""One module for each change of schema. There are no downgrades: going back means restoring a backup."""
