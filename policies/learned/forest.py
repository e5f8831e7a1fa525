"""Boosted trees as plain arrays: fitted by scikit-learn, and run and saved without it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Tree = Any
"""A leaf's value, or `[feature, threshold, tree for values up to it, tree for the rest]`."""


class Forest:
    """The sum of some trees."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        """Raises `ValueError` or `TypeError` unless these are trees."""
        self.trees = trees
        nodes: list[tuple[int, float, int, float]] = []
        level, self._depth = list(trees), -1
        while level:  # breadth first, so that a node's two children stand side by side
            self._depth += 1
            below: list[Tree] = []
            first_below = len(nodes) + len(level)
            for tree in level:
                if isinstance(tree, list):
                    feature, threshold, left, right = tree
                    nodes.append((feature, float(threshold), first_below + len(below), 0.0))
                    below += [left, right]
                else:
                    nodes.append((0, np.inf, len(nodes), float(tree)))  # a leaf leads to itself
            level = below
        self._feature, self._threshold, self._left, self._value = map(np.array, zip(*nodes))
        if not np.isfinite(np.abs(self._value).sum()):
            raise ValueError("a leaf is not a number")

    def scores(self, rows: Floats) -> Floats:
        flat, starts = rows.ravel(), np.arange(len(rows))[:, None] * rows.shape[1]
        at = np.broadcast_to(np.arange(len(self.trees)), (len(rows), len(self.trees)))
        for _ in range(self._depth):
            at = self._left.take(at) + (flat.take(starts + self._feature.take(at)) > self._threshold.take(at))
        return np.asarray(self._value.take(at).sum(axis=1))


def renumbered(tree: Tree, columns: Mapping[int, int]) -> Tree:
    """The tree with its features in other columns. Raises `KeyError` for a feature that has none."""
    if not isinstance(tree, list):
        return tree
    feature, threshold, left, right = tree
    return [columns[feature], threshold, renumbered(left, columns), renumbered(right, columns)]
