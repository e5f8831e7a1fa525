"""Reading a Rasa domain, and the frame settings in it."""
