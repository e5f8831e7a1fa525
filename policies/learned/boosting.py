"""Fitting boosted trees with scikit-learn, and taking them out as plain lists.

scikit-learn has no public way to these trees. This is the only module that reads its private attributes,
and it checks every export against the model's own scores.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import sklearn

from frames import PolicyError

from .forest import Floats, Forest, Tree


def trees_of(model: Any, weight: float, sample: Floats) -> list[Tree]:
    """A fitted `HistGradientBoostingClassifier`, its scores times `weight`, checked on the rows of `sample`."""

    def tree(nodes: Any, at: int) -> Tree:
        node = nodes[at]
        if node["is_leaf"]:
            return round(float(node["value"]) * weight, 6)
        sides = tree(nodes, node["left"]), tree(nodes, node["right"])
        return [int(node["feature_idx"]), float(node["num_threshold"]), *sides]

    try:
        baseline = float(np.ravel(model._baseline_prediction)[0]) * weight
        trees = [baseline, *(tree(stage[0].nodes, 0) for stage in model._predictors)]
        if np.allclose(Forest(trees).scores(sample), model.decision_function(sample) * weight, rtol=0, atol=1e-3):
            return trees
        problem = "the copy gives other scores"
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        problem = str(error)
    raise PolicyError(
        f"The learned policy cannot copy the trees that scikit-learn {sklearn.__version__} fitted ({problem}). "
        "Train with scikit-learn 1.1 to 1.10. The saved model then runs beside any version."
    )
