"""The learned policy's model, and its file: versioned JSON that holds numbers and no code."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from attrs import frozen

from frames import InputError
from frames.toolkit import brief, read_json, replace_file

from .features import feature_names
from .forest import Floats, Forest

FORMAT = "frames-learned-policy"
VERSION = 1
_SUREST = 30  # log-odds


@frozen
class Ranker:
    forest: Forest
    sharpness: float
    """The power that makes the chances of one request's answers into calibrated probabilities."""
    kinds: frozenset[str]
    """The kinds of answer that it was taught."""

    def probabilities(self, rows: Sequence[Sequence[float]]) -> list[float]:
        """For the rows of one request's answers. They add up to 1."""
        weights = chances_of(self.forest.scores(np.array(rows, dtype=float))) ** self.sharpness
        return list((weights / weights.sum()).tolist())

    def write(self, path: Path) -> None:
        data = {"format": FORMAT, "version": VERSION, "features": feature_names(), "kinds": sorted(self.kinds)}
        text = json.dumps({**data, "sharpness": self.sharpness, "trees": self.forest.trees}, separators=(",", ":"))
        replace_file(path, f"{text}\n".encode())


def chances_of(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds.clip(-_SUREST, _SUREST))))


def read_ranker(path: Path) -> Ranker:
    data = read_json(path)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(f"{path}: is not a model of the learned policy. Make one with `frames train`.")
    if data.get("version") not in range(1, VERSION + 1):
        raise InputError(
            f"{path}: has version {brief(data.get('version'))}, and this release reads up to {VERSION}. "
            "Upgrade frames-for-rasa."
        )
    try:
        # Features go by name, so a release may add some and still read the models of the one before.
        columns = [feature_names().index(name) for name in data["features"]]
        if not (isinstance(data["sharpness"], int | float) and 0 < data["sharpness"] < 10):
            raise ValueError("the sharpness is not a number from 0 to 10")
        trees = [_renumbered(tree, dict(enumerate(columns))) for tree in data["trees"]]
        return Ranker(Forest(trees), float(data["sharpness"]), frozenset(map(str, data["kinds"])))
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{path}: the model is damaged ({problem}). Make it again with `frames train`.") from None


def _renumbered(tree: object, columns: dict[int, int]) -> object:
    if not isinstance(tree, list):
        return tree
    feature, threshold, left, right = tree
    return [columns[feature], threshold, _renumbered(left, columns), _renumbered(right, columns)]
