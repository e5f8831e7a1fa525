"""Boosted trees that take a second look at the network's likely answers. The two err differently, so both count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from attrs import frozen

from ..forest import Floats, Forest, renumbered
from ..ranker import chances_of
from .features import Case
from .table import Matrix

_WORTH_A_LOOK = 0.001


@frozen
class Review:
    shared: Sequence[str]
    answers: Sequence[str]
    """The trees' columns are the network's probability, then these features of the case and of the answer."""
    forest: Forest

    def weights(self, case: Case, chances: Floats) -> Floats:
        """The geometric mean of the network's probability and the trees'."""
        likely, rows = rows_of(case, chances, self.shared, self.answers)
        weights = chances.copy()
        weights[likely] = np.sqrt(chances[likely] * chances_of(self.forest.scores(rows.astype(float))))
        return weights

    def to_data(self) -> dict[str, Any]:
        return {"shared": self.shared, "answers": self.answers, "trees": self.forest.trees}

    @staticmethod
    def from_data(data: Any) -> Review:
        shared, answers = list(map(str, data["shared"])), list(map(str, data["answers"]))
        columns = dict(enumerate(range(1 + len(shared) + len(answers))))
        return Review(shared, answers, Forest([renumbered(tree, columns) for tree in data["trees"]]))


def rows_of(
    case: Case, chances: Floats | Matrix, shared: Sequence[str], answers: Sequence[str]
) -> tuple[list[int], Matrix]:
    """The places of the answers that the network has not ruled out, and a row for each."""
    likely = np.flatnonzero(chances >= min(_WORTH_A_LOOK, chances.max())).tolist()
    common = [case.shared.get(name, 0) for name in shared]
    rows = [[chances[at], *common, *[case.answers[at].get(name, 0) for name in answers]] for at in likely]
    return likely, np.array(rows, float).clip(-1e9, 1e9).astype(np.float32)
