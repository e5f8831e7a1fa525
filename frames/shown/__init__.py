"""A record of what the user saw, and a check on a model's pick, for assistants that have no Rasa domain."""
