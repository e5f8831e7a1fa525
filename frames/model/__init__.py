"""Frames, the store, events, messages, errors and the saved form. Imports nothing from the other rooms."""
