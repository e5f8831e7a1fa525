"""Random choices that are the same in every version of Python."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises a stable sequence for `random()` alone, so all else is built on it."""

    def __init__(self, seed: str) -> None:
        self._roll = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._roll() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self._roll() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        return sorted(choices, key=lambda _: self._roll())

    def by_weight(self, weights: Mapping[T, int]) -> list[T]:
        """All the choices, the heavier ones likelier to come early."""
        return list(dict.fromkeys(self.shuffled(choice for choice, n in weights.items() for _ in range(n))))
