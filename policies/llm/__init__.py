"""A policy that asks a language model when the rules are unsure."""
