"""From a message's text and entities to a reference for each item. Start at `reading.py`."""
