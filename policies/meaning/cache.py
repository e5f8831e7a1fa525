"""The vectors of the frames' texts, kept so that each is worked out once."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Callable

from .encoder import Vectors


class VectorCache:
    """Past `limit` bytes, the texts that were needed longest ago go. Conversations in several threads share it."""

    def __init__(self, encode: Callable[[str], Vectors], limit: float) -> None:
        self._encode, self._limit = encode, limit
        self._kept: OrderedDict[str, Vectors] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def __getitem__(self, text: str) -> Vectors:
        with self._lock:
            if text in self._kept:
                self._kept.move_to_end(text)
                return self._kept[text]
        vectors = self._encode(text)  # outside the lock, so that other conversations go on
        with self._lock:
            if self._kept.setdefault(text, vectors) is vectors:
                self._bytes += _size(text, vectors)
            while self._bytes > self._limit:
                self._bytes -= _size(*self._kept.popitem(last=False))
        return vectors


def _size(text: str, vectors: Vectors) -> int:
    return len(text) + int(vectors.whole.nbytes + vectors.words.nbytes)
