"""Conversation files, and the ways to score a policy."""
