"""What the rows of one request have in common, worked out once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from frames import Fit, Frame, Prediction, Request
from frames.toolkit import key, narrow, number, show, words_of

from .answers import NO_MATCH

NEVER = 99
"""The rank of a frame that has none."""
_READ_CHARACTERS = 1000


class Ranks(dict[int, int]):
    """How far from the end of an order each frame stands."""

    def __init__(self, order: Iterable[int]) -> None:
        super().__init__((idx, rank) for rank, idx in enumerate(reversed(list(order))))

    def __missing__(self, idx: int) -> int:
        return NEVER


class Scene:
    def __init__(self, request: Request, ruled: Prediction) -> None:
        """`ruled` is what the rules say, which the ranker weighs with the rest."""
        self.request, self.ruled, self.rule_choice = request, ruled, ruled.best
        self.frames, self.item = frames, item = request.frames, request.values
        self.lasting = {name for name, slot in frames.slots.items() if slot.carry_over}
        self.fits = fits = request.fits(approximate=True)
        self.candidates = [idx for idx in request.scope if idx not in item.taken and not fits[idx].ruled_out]
        self.answers = [*self.candidates, len(frames), NO_MATCH]

        self.held = [len(fit.matches) + 0.9 * len(fit.near) - 0.1 * len(fit.conflicts) for fit in fits]
        self.most_held = max((self.held[idx] for idx in self.candidates), default=0)
        self.best = best = Ranks(idx for idx in self.candidates if self.held[idx] == self.most_held)
        self.gaps = [self._gap(frame, fit) for frame, fit in zip(frames, fits)]
        self.least_gap = min((self.gaps[idx] for idx in self.candidates), default=0)

        self.offers = Counter(frame.offered_in for frame in frames)
        offers = Ranks(frame.idx for frame in frames if frame.is_offer and self.differs_from_following(frame))
        self.ranks = {
            "age_among_best": best,
            "age_among_offers": offers,
            "use_among_best": Ranks(idx for idx in frames.used if idx in best),
            "use_among_offers": Ranks(idx for idx in frames.used if idx in offers),
            "last_used": Ranks(frames.used),
            "last_active": Ranks(frames.visited),
            "place_in_list": Ranks(reversed(frames.listed)),
            "place_from_list_end": Ranks(frames.listed),
            "place_from_focus_end": Ranks(frames.focus),
        }
        self.pointed = self._pointed([idx for idx in sorted(best) if frames[idx].is_offer] or sorted(best))
        self.pointed_in_list = self._pointed(frames.listed)

        replies = list(takewhile(lambda turn: turn.speaker == "bot", reversed(request.history)))
        self.reply = " ".join(turn.text for turn in reversed(replies))
        self.reply_values = {entity.entity: entity.value for turn in replies for entity in turn.entities}
        self._words = [_words_in(frame) for frame in frames]
        self._holders = Counter(word for each in self._words for word in each)
        self.echoes = {"message": self._echoes(request.text), "reply": self._echoes(self.reply)}

    def differs_from_following(self, frame: Frame) -> int:
        """0 where the next frame only adds to this one, as a room does to its hotel."""
        following = self.frames.frames[frame.idx + 1 : frame.idx + 2]
        return differences(frame.given, following[0].given) if following else NEVER

    def _echoes(self, text: str) -> tuple[list[float], float]:
        """How much of each frame a text repeats, and of the best candidate. Words that few frames hold count most."""
        said = words(text)
        echoes = [sum(1 / self._holders[word] for word in sorted(each & said)) for each in self._words]
        return echoes, max((echoes[idx] for idx in self.candidates), default=0)

    def _pointed(self, pool: Sequence[int]) -> dict[int, float]:
        pointed = narrow(self.frames, pool, self.item.pointers)[0] if self.item.pointers else []
        return {idx: 1 / len(pointed) for idx in pointed}

    def _gap(self, frame: Frame, fit: Fit) -> float:
        """How far the frame's values are from those said: up to 1 for each slot."""
        unequal = fit.conflicts + fit.near
        return len(fit.open) + sum(_distance(self.item[name], frame.given.get(name)) for name in unequal)


def differences(values: Mapping[str, Any], others: Mapping[str, Any]) -> int:
    return sum(others.get(name) != value for name, value in values.items())


def words(text: str) -> frozenset[str]:
    return _cached_words(text[:_READ_CHARACTERS])


@lru_cache(maxsize=4096)
def _cached_words(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


def _words_in(frame: Frame) -> frozenset[str]:
    values = (value for value in frame.given.values() if value is not None and not isinstance(value, bool))
    return words(" ".join(value if isinstance(value, str) else show(value) for value in values))


def _distance(said: Any, held: Any) -> float:
    """From 0 to 1: the relative difference of two numbers, or the share of letter pairs that two texts differ in."""
    if isinstance(key(said), int | float) and (b := number(held)) is not None and (a := number(said)) is not None:
        return min(abs(a - b) / (max(abs(a), abs(b)) or 1), 1)
    ours, theirs = _pairs(show(said)[:100]), _pairs(show(held)[:100])
    return 1 - len(ours & theirs) / (min(len(ours), len(theirs)) or 1)


@lru_cache(maxsize=4096)
def _pairs(text: str) -> frozenset[str]:
    letters = " " + " ".join(words_of(text))
    return frozenset(letters[at : at + 2] for at in range(len(letters) - 1))
