"""Fitting the ranker.

The examples are cut into inner folds, and one boosted model is fitted without each. The ranker is their
average, and the scores that each gave to the examples it had not seen calibrate the probabilities.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from sklearn.ensemble import HistGradientBoostingClassifier

from frames import Example

from .answers import RULES, kind_of, right_answers
from .boosting import trees_of
from .clear_picks import POINTER, SEVERAL, clear_pick, unreliable
from .features import rows_for
from .forest import Floats, Forest
from .ranker import Ranker, chances_of
from .scene import Scene

MIN_EXAMPLES_OF_A_KIND = 5
INNER_FOLDS = 4
BOOSTING = {
    "max_iter": 120,
    "learning_rate": 0.09,
    "max_depth": 8,
    "max_leaf_nodes": 32,
    "min_samples_leaf": 10,
    "l2_regularization": 5.0,
    "max_bins": 63,
    "early_stopping": False,
    "random_state": 0,
}


def fit_ranker(examples: Sequence[Example]) -> Ranker:
    kinds: Counter[str] = Counter()
    blocks, wanted, picks = [], [], []
    for example in examples:
        scene = Scene(example.request, RULES.predict(example.request))
        right = right_answers(example, scene.ruled)
        picks.append((clear_pick(example.request, scene.ruled), scene.ruled, example))
        kinds.update(kind_of(example.request, answer) for answer in scene.answers if answer in right)
        blocks.append(np.array(rows_for(scene), dtype=float))
        wanted += [right.get(answer, 0.0) for answer in scene.answers]
    features, targets = np.concatenate(blocks), np.array(wanted)
    owners = np.repeat(np.arange(len(examples)), [len(block) for block in blocks])

    trees, unseen_scores = [], np.zeros(len(targets))
    # Whole stretches are held out, so that the turns of one conversation stay together.
    folds = owners * INNER_FOLDS // len(examples)
    for fold in range(INNER_FOLDS):
        model = boosted(features[folds != fold], targets[folds != fold])
        unseen_scores[folds == fold] = model.decision_function(features[folds == fold])
        trees += trees_of(model, 1 / INNER_FOLDS, features[:: len(features) // 200 + 1])

    single = np.isclose(np.bincount(owners, targets), 1)[owners]
    sharpness = _sharpness(chances_of(unseen_scores[single]), targets[single], owners[single])
    taught = frozenset(kind for kind, count in kinds.items() if count >= MIN_EXAMPLES_OF_A_KIND)
    return Ranker(Forest(trees), sharpness, taught, unreliable(picks) - {SEVERAL, POINTER})


def boosted(features: Floats, targets: Floats, **settings: float) -> HistGradientBoostingClassifier:
    """A row that is partly right goes in twice, once as right and once as wrong."""
    right, wrong = targets > 0, targets < 1
    return HistGradientBoostingClassifier(**{**BOOSTING, **settings}).fit(
        np.concatenate([features[right], features[wrong]]),
        np.repeat([True, False], [right.sum(), wrong.sum()]),
        np.concatenate([targets[right], 1 - targets[wrong]]) if (right & wrong).any() else None,
    )


def _sharpness(chances: Floats, targets: Floats, owners: NDArray[np.int64]) -> float:
    """The power of the chances under which the right answers are likeliest."""

    def surprise(power: float) -> float:
        weights = chances**power
        return float(-targets @ np.log(weights / np.bincount(owners, weights)[owners]))

    return round(float(minimize_scalar(surprise, bounds=(0.25, 2), method="bounded").x), 4) if targets.any() else 1.0
