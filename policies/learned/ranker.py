"""The part of a model that decides when the intent says whether a message is a wish or a reference."""

from __future__ import annotations

from typing import Any

import numpy as np
from attrs import frozen

from frames import Prediction, Request

from .answers import NO_MATCH, RULES, kind_of, may_fail, prediction_from
from .clear_picks import clear_pick
from .features import feature_names, rows_for
from .forest import Floats, Forest, renumbered
from .scene import Scene

_SUREST = 30  # log-odds


@frozen
class Ranker:
    forest: Forest
    sharpness: float
    """The power that makes the chances of one request's answers into calibrated probabilities."""
    kinds: frozenset[str]
    """The kinds of answer that it was taught."""
    overrules: frozenset[str]
    """The kinds of clear pick in which the rules were often wrong. The other kinds are left to them."""

    def predict(self, request: Request) -> Prediction | None:
        """`None` for a request that it was not taught."""
        ruled = RULES.predict(request)
        if (pick := clear_pick(request, ruled)) and pick not in self.overrules:
            return ruled
        scene = Scene(request, ruled)
        taught = {a: row for a, row in zip(scene.answers, rows_for(scene)) if kind_of(request, a) in self.kinds}
        if not taught or not taught.keys() >= _must_weigh(request, ruled):
            return None
        weights = chances_of(self.forest.scores(np.array(list(taught.values()), dtype=float))) ** self.sharpness
        return prediction_from(dict(zip(taught, (weights / weights.sum()).tolist())), "the learned ranker", scene.fits)

    def to_data(self) -> dict[str, Any]:
        data = {"features": feature_names(), "kinds": sorted(self.kinds), "sharpness": self.sharpness}
        return {**data, "overrules": sorted(self.overrules), "trees": self.forest.trees}

    @staticmethod
    def from_data(data: Any) -> Ranker:
        # Features go by name, so a release may add some and still read the models of the one before.
        columns = dict(enumerate(feature_names().index(name) for name in data["features"]))
        if not (isinstance(data["sharpness"], int | float) and 0 < data["sharpness"] < 10):
            raise ValueError("the sharpness is not a number from 0 to 10")
        trees = [renumbered(tree, columns) for tree in data["trees"]]
        kinds, overrules = frozenset(map(str, data["kinds"])), frozenset(data["overrules"])
        return Ranker(Forest(trees), float(data["sharpness"]), kinds, overrules)


def chances_of(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds.clip(-_SUREST, _SUREST))))


def _must_weigh(request: Request, ruled: Prediction) -> set[int]:
    """What the rules propose. A model that never saw a failed match, say, would always find a frame."""
    if not ruled.probabilities and may_fail(request):
        return {NO_MATCH}
    return ruled.probabilities.keys() - request.values.taken
