"""From a reference and the frames to the frames meant. Start at `resolver.py`."""
