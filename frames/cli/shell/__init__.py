"""The parts of `frames shell`."""
