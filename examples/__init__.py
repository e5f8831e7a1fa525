"""The example bots. They ship in the wheel for `frames demo` and `frames init`."""
