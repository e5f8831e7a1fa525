"""Weights by name, as both of the text models keep and save them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
_UNIT = 1e-4  # weights are saved as whole numbers of this


class Table:
    """A row of weights for each name. Names that it lacks count for nothing."""

    def __init__(self, names: Sequence[str], weights: Matrix) -> None:
        self._row = {name: at for at, name in enumerate(names)}
        self._units = np.round(weights / _UNIT).astype(np.float32)

    def total(self, names: Iterable[str]) -> Matrix:
        rows = [self._row[name] for name in names if name in self._row]
        return np.asarray(self._units[rows].sum(axis=0) * _UNIT)

    def weighted(self, values: Mapping[str, float]) -> Matrix:
        """The rows, each times its squashed value, added up."""
        names = [name for name, value in values.items() if value and name in self._row]
        factors = squashed(np.array([values[name] for name in names], np.float32))
        return np.asarray(factors @ self._units[[self._row[name] for name in names]] * _UNIT)

    def to_data(self) -> dict[str, list[int]]:
        return dict(zip(self._row, self._units.astype(int).tolist()))

    @staticmethod
    def from_data(data: Any, width: int) -> Table:
        """Raises `ValueError` or `TypeError` unless each row has `width` numbers."""
        rows = dict(data)
        return Table(list(rows), finite(list(rows.values())).reshape(len(rows), width) * _UNIT)


def finite(data: Any) -> Matrix:
    numbers = np.array(data, np.float64)
    if not (np.abs(numbers) < 1e9).all():
        raise ValueError("a weight is not a number")
    return numbers.astype(np.float32)


def squashed(values: Matrix) -> Matrix:
    """Near a small value, and near the logarithm of a large one, so that a price does not drown a count."""
    return np.asarray(np.sign(values) * np.log1p(np.abs(values).clip(max=1e9)))


def softmax(scores: Matrix) -> Matrix:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
