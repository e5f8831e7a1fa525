"""From the text and entities of a message to items and pointers, and comparing values."""
