"""A policy that ranks the frames with a fitted model. numpy loads with a model, and scikit-learn only to fit one."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from frames import FramePolicy, PolicyError, Prediction, Request

from .features import NO_MATCH, SEVERAL, kind_of, rows_for
from .rules import RuleBasedFramePolicy

if TYPE_CHECKING:
    from frames.evaluation.training import Example

    from .ranker import Ranker

_RULES = RuleBasedFramePolicy()
# Below this a frame is no candidate, so that a question does not offer it.
_NEGLIGIBLE = 0.02


class LearnedFramePolicy(FramePolicy):
    """`model` is a file that `save` or `frames train` wrote. Without one, call `fit` first.

    A kind of request that the training data hardly held, such as a removal, is left to the rules.
    """

    def __init__(self, model: str | Path | None = None) -> None:
        self._ranker: Ranker | None = None
        if model is not None:
            from .ranker import read_ranker

            self._ranker = read_ranker(Path(model))

    def fit(self, examples: Iterable[Example]) -> LearnedFramePolicy:
        """Learn from these examples alone. Raises `InputError` if they are too few."""
        from .fitting import fit_ranker

        self._ranker = fit_ranker(list(examples))
        return self

    def save(self, path: str | Path) -> None:
        self._fitted().write(Path(path))

    def predict(self, request: Request) -> Prediction:
        ranker, ruled = self._fitted(), _RULES.predict(request)
        if kind_of(request, ruled) not in ranker.kinds:
            return evolve(ruled, rule=f"{ruled.rule} (by the rules: the model saw too few requests of this kind)")
        rows = rows_for(request, ruled)
        chances = dict(zip(rows.answers, ranker.chances(rows.values)))
        if chances.pop(SEVERAL) > 0.5 and len(meant := _several(chances, ruled, len(request.frames))) > 1:
            return Prediction.among(meant, "the learned ranker: several frames are meant", True, rows.fits)
        shares = dict(zip(chances, ranker.calibrated(list(chances.values()))))
        best = max(shares.values())
        if shares.pop(NO_MATCH) == best:
            return Prediction({}, f"the learned ranker: no frame is meant (p={best:.2f})", fits=rows.fits)
        likely = {idx: share for idx, share in shares.items() if share >= min(_NEGLIGIBLE, best)}
        return Prediction(likely, "the learned ranker", fits=rows.fits)

    def _fitted(self) -> Ranker:
        if self._ranker is None:
            raise PolicyError(
                "The learned policy has no model. Make one with `frames train`, and name it as learned=FILE, "
                "or in the domain as policy_options: {model: FILE}."
            )
        return self._ranker


def _several(chances: dict[int, float], ruled: Prediction, count: int) -> list[int]:
    """The frames nearly as likely as the likeliest, in the order in which the message named them."""
    frames = {idx: chance for idx, chance in chances.items() if 0 <= idx < count}
    bar = max(frames.values(), default=0) / 2
    return [idx for idx in {**ruled.probabilities, **frames} if frames.get(idx, 0) > bar]
