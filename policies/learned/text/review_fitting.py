"""Fitting the trees that review the network's answers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..boosting import trees_of
from ..fitting import boosted
from ..forest import Forest, renumbered
from .network_fitting import Ranking
from .review import Review, rows_of
from .table import Matrix
from .tagger_fitting import frequent

MODELS, _SHARE_SEEN = 4, 0.4
BOOSTING = {"max_iter": 90, "learning_rate": 0.07, "max_leaf_nodes": 16, "min_samples_leaf": 30, "max_bins": 31}


def fit_review(rankings: Sequence[Ranking], unseen: Sequence[Matrix], seed: int) -> Review:
    """`unseen` has the network's probabilities for each ranking, from a member that was not trained on it."""
    at_least = len(rankings) // 20
    shared = frequent([each.case.shared for each in rankings], at_least)
    answers = frequent([answer for each in rankings for answer in each.case.answers], at_least)
    # A network that is never in doubt leaves no wrong answer to learn from, so a row of zeros stands for those.
    blocks, targets = [np.zeros((1, 1 + len(shared) + len(answers)), np.float32)], [0.0]
    for ranking, chances in zip(rankings, unseen):
        likely, rows = rows_of(ranking.case, chances, shared, answers)
        blocks.append(rows)
        targets += [ranking.targets[at] for at in likely]
    features = np.concatenate(blocks, dtype=float)
    dice, trees = np.random.default_rng(seed), []
    for _ in range(MODELS):  # each sees a part of the features, so that their errors differ
        columns = [0, *np.flatnonzero(dice.random(features.shape[1] - 1) < _SHARE_SEEN) + 1]
        seen = features[:, columns]
        model = boosted(seen, np.array(targets), **BOOSTING)
        own = dict(enumerate(map(int, columns)))
        trees += [renumbered(tree, own) for tree in trees_of(model, 1 / MODELS, seen[:200])]
    return Review(shared, answers, Forest(trees))
