"""Recorded runs, their scores, and the report."""
