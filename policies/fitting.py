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

from frames import InputError
from frames.evaluation.training import Example

from .features import NO_MATCH, kind_of, rows_for
from .forest import Floats, Forest, trees_of
from .ranker import Ranker, chances_of
from .rules import RuleBasedFramePolicy

MIN_EXAMPLES = 100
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
    if len(examples) < MIN_EXAMPLES:
        raise InputError(
            f"Too little data: the learned policy needs at least {MIN_EXAMPLES} examples, and there are "
            f"{len(examples)}. Record more conversations with an 'expect' on each user turn, add some from "
            "`frames simulate`, or keep to the rules."
        )
    rules = RuleBasedFramePolicy()
    kinds: Counter[str] = Counter()
    blocks, right = [], []
    for example in examples:
        ruled = rules.predict(example.request)
        rows = rows_for(example.request, ruled)
        meant = example.answer or (NO_MATCH,)
        kinds.update(kind_of(example.request, answer) for answer in rows.answers if answer in meant)
        blocks.append(np.array(rows.values, dtype=float))
        right += [answer in meant for answer in rows.answers]
    features, labels = np.concatenate(blocks), np.array(right)
    owners = np.repeat(np.arange(len(examples)), [len(block) for block in blocks])

    trees, unseen_scores = [], np.zeros(len(labels))
    # Whole stretches are held out, so that the turns of one conversation stay together.
    folds = owners * INNER_FOLDS // len(examples)
    for fold in range(INNER_FOLDS):
        model = HistGradientBoostingClassifier(**BOOSTING).fit(features[folds != fold], labels[folds != fold])
        unseen_scores[folds == fold] = model.decision_function(features[folds == fold])
        trees += trees_of(model, 1 / INNER_FOLDS)

    single = (np.bincount(owners, labels) == 1)[owners]
    sharpness = _sharpness(chances_of(unseen_scores[single]), labels[single], owners[single])
    taught = frozenset(kind for kind, count in kinds.items() if count >= MIN_EXAMPLES_OF_A_KIND)
    return Ranker(Forest(trees), sharpness, taught)


def _sharpness(chances: Floats, labels: NDArray[np.bool_], owners: NDArray[np.int64]) -> float:
    """The power of the chances under which the right answers are likeliest."""

    def surprise(power: float) -> float:
        weights = chances**power
        return float(-np.log(weights[labels] / np.bincount(owners, weights)[owners[labels]]).sum())

    return round(float(minimize_scalar(surprise, bounds=(0.25, 2), method="bounded").x), 4) if labels.any() else 1.0
