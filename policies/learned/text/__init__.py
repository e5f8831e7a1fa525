"""Deciding from the text alone whether a message stays in the active frame, goes to another, or starts a new one."""
