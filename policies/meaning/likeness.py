"""How well a description fits each of some frames, in log-odds. docs/more-policies.md says how it was fitted."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence

from frames import Frame
from frames.toolkit import as_list, show

from .cache import VectorCache
from .encoder import Encoder, Vectors

_EMPTY_TALK = ("the one", "I mean that one", "it is", "I would like something")
_MOST_TEXTS = 50
_WORD = re.compile(r"[^\W\d_]{3}|[^\W\x00-\u024f]")

_WHOLE_WEIGHT, _WORDS_WEIGHT = 11.5, 7.0
# Unrelated texts are somewhat alike by chance, and the more so the more words a frame has.
_CHANCE, _CHANCE_BY_LENGTH = 0.3, 1.0


class Likeness:
    def __init__(self, encoder: Encoder, cache_bytes: float) -> None:
        import numpy as np

        self._encoder, self._cache = encoder, VectorCache(encoder.encode, cache_bytes)
        self._empty_talk = np.linalg.qr(np.array([encoder.encode(text).whole for text in _EMPTY_TALK]).T)[0]

    def scores(self, description: str, frames: Mapping[int, Frame]) -> dict[int, float]:
        """Only what tells the frames apart counts: a text that all of them hold is left out."""
        texts = {idx: set(worded_values(frame)) for idx, frame in frames.items()}
        shared, said = set.intersection(*texts.values()), self._gist(description)
        return {idx: _log_odds(said, [self._cache[text] for text in own - shared]) for idx, own in texts.items()}

    def _gist(self, description: str) -> Vectors:
        """Takes out what the description shares with words like "the one", which are close to any short name."""
        import numpy as np

        said = self._encoder.encode(description)
        rest = said.whole - self._empty_talk @ (said.whole @ self._empty_talk)
        return said._replace(whole=rest / max(float(np.linalg.norm(rest)), 0.1))


def worded_values(frame: Frame) -> list[str]:
    """The frame's values that hold words. The model cannot tell 7:10 from 7:40, so numbers are left to the rules."""

    def shown() -> Iterator[str]:
        for slot, value in frame.items():
            yield from (slot if each is True else show(each) for each in as_list(value) if each is not False)

    return [text.replace("_", " ") for text in shown() if _WORD.search(text)][:_MOST_TEXTS]


def _log_odds(said: Vectors, texts: Sequence[Vectors]) -> float:
    """By how near the description is to the nearest text, and each of its words to the nearest word."""
    import numpy as np

    if not (texts := [text for text in texts if len(text.words)]) or not len(said.words):
        return 0.0
    whole = max(float(text.whole @ said.whole) for text in texts)
    nearest = np.max([(text.words @ said.words.T).max(axis=0) for text in texts], axis=0)
    words = float(np.average(nearest, weights=(said.words @ said.whole).clip(0.01) ** 2))  # the telling ones count most
    chance = _CHANCE + _CHANCE_BY_LENGTH * math.log(sum(len(text.words) for text in texts))
    return _WHOLE_WEIGHT * whole + _WORDS_WEIGHT * words - chance
