"""The text ranker's model: one hidden layer, which sees the message's words and one answer, and scores that answer."""

from __future__ import annotations

from typing import Any

import numpy as np
from attrs import frozen

from ..forest import Floats
from .features import Case
from .table import Matrix, Table, finite, softmax

BIAS = ""


@frozen(eq=False)
class Network:
    cues: Table
    shared: Table
    answers: Table
    """The weights of the three parts of a `Case`. The cue `BIAS` always counts."""
    output: Matrix

    def probabilities(self, case: Case) -> Floats:
        """For the case's answers. They add up to 1."""
        common = self.cues.total([BIAS, *case.cues]) + self.shared.weighted(case.shared)
        hidden = common + np.array([self.answers.weighted(each) for each in case.answers])
        return softmax(hidden.clip(min=0) @ self.output).astype(float)

    def to_data(self) -> dict[str, Any]:
        tables = {"cues": self.cues, "shared": self.shared, "answers": self.answers}
        return {**{name: table.to_data() for name, table in tables.items()}, "output": self.output.tolist()}

    @staticmethod
    def from_data(data: Any) -> Network:
        output = finite(data["output"]).ravel()
        cues, shared, answers = (Table.from_data(data[name], len(output)) for name in ("cues", "shared", "answers"))
        return Network(cues, shared, answers, output)
