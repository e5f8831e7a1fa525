"""The two kinds of model: one turns a text into vectors, and one judges a description against a text."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from .network import Network, loading

_FIRST_RUN = "a first run, so that no user waits for it"


class Vectors(NamedTuple):
    """Each has length 1, so a dot product is a cosine."""

    whole: Any
    words: Any
    """One row for each word, as it is meant in this text."""


class Encoder:
    def __init__(self, model: str | Path, threads: int) -> None:
        with loading(model, "a sentence-embedding model"):
            self._network = Network(model, threads, max_tokens=256)
            self.encode(_FIRST_RUN)

    def encode(self, text: str) -> Vectors:
        import numpy as np

        tokens, by_token = self._network.run(text)
        # A word's pieces are joined, or "tacos" would match "Taj" by its first letters.
        word_ids = np.array([-1 if word is None else word for word in tokens.word_ids])
        starts = np.flatnonzero(np.diff(word_ids, prepend=-2))
        words = np.add.reduceat(by_token, starts)[word_ids[starts] >= 0]
        whole = by_token.mean(axis=0)
        return Vectors(whole / np.linalg.norm(whole), words / np.linalg.norm(words, axis=1, keepdims=True))


class CrossEncoder:
    def __init__(self, model: str | Path, threads: int) -> None:
        with loading(model, "a cross-encoder with one score"):
            self._network = Network(model, threads, max_tokens=320)
            self.relevance(_FIRST_RUN, _FIRST_RUN)

    def relevance(self, description: str, text: str) -> float:
        """From about -11, for a text that has nothing to do with the description, to 11."""
        return float(self._network.run(description, text)[1].item())
