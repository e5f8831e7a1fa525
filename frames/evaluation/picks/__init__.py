"""Scoring policies on files of picks. docs/scoring-picks.md describes the format."""
