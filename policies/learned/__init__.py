"""A policy that ranks the frames with a fitted model. numpy loads with a model, and scikit-learn only to fit one."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from frames import Example, FramePolicy, PolicyError, Prediction, Request

from ..rules import RuleBasedFramePolicy
from .features import NO_MATCH, kind_of, rows_for

if TYPE_CHECKING:
    from .ranker import Ranker

_RULES = RuleBasedFramePolicy()
# Below this a frame is no candidate, so that a question does not offer it.
_NEGLIGIBLE = 0.02


class LearnedFramePolicy(FramePolicy):
    """`model` is a file that `save` or `frames train` wrote. Without one, call `fit` first.

    Pointers, and any kind of answer that the training data hardly held, such as a removal, are left to the rules.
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
        if _pointers_decide(request, ruled):
            return ruled
        rows = rows_for(request, ruled)
        taught = {a: row for a, row in zip(rows.answers, rows.values) if kind_of(request, a) in ranker.kinds}
        if not taught or not taught.keys() >= _must_weigh(request, ruled):
            return evolve(ruled, rule=f"{ruled.rule} (by the rules: the model saw too few such cases)")
        shares = dict(zip(taught, ranker.probabilities(list(taught.values()))))
        best = max(shares.values())
        if shares.pop(NO_MATCH, None) == best:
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


def _pointers_decide(request: Request, ruled: Prediction) -> bool:
    """A clear "the second one" leaves nothing to estimate, and data holds too few of these to match the rules."""
    item = request.values
    is_clear = ruled.several or len(ruled.probabilities) == 1 or item.mentioned or _may_fail(request)
    if not (item.pointers and is_clear):
        return False
    unpointed = evolve(request, values=item.but(pointers=()))
    return not item or ruled.several or _RULES.predict(unpointed).probabilities != ruled.probabilities


def _must_weigh(request: Request, ruled: Prediction) -> set[int]:
    """What the rules propose. A model that never saw a failed match, say, would always find a frame."""
    if not ruled.probabilities and _may_fail(request):
        return {NO_MATCH}
    return ruled.probabilities.keys() - request.values.taken


def _may_fail(request: Request) -> bool:
    return request.intent.on_frame_match_failed == "stay"
