import frames.rasa  # noqa: F401  (registers the actions that track frames, and adds `tracker.frames`)
