"""Conversation files: reading, replaying, checking and rewriting them."""
