"""A policy that adds sentence embeddings to the evidence of the rules."""
