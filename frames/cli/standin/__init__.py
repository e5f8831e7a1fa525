"""A small stand-in for Rasa, so that a bot can be tried with no server."""
