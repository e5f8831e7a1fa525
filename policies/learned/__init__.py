"""A policy that ranks the frames with a fitted model. numpy loads with a model, and scikit-learn only to fit one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from frames import Example, FrameIntent, FramePolicy, PolicyError, Prediction, Request

from .answers import RULES

if TYPE_CHECKING:
    from .model import Model

_ANY_MESSAGE = FrameIntent(can_contain_frame_ref=True, policy_decides=True)


class LearnedFramePolicy(FramePolicy):
    """`model` is a file that `save` or `frames train` wrote. Without one, call `fit` first, which uses `seed`.

    Clear pointers, and any kind of answer that the training data hardly held, such as a removal, are left to the rules.
    """

    fallback_intent: FrameIntent | None = _ANY_MESSAGE
    warnings: Sequence[str] = ()
    """What the last `fit` could not learn. `frames train` prints these."""
    _model: Model | None = None
    _seed = 0

    def __init__(self, model: str | Path | None = None, seed: int = 0) -> None:
        self._seed = seed
        if model is not None:
            from .model import read_model

            self._use(read_model(Path(model)))

    def fit(self, examples: Iterable[Example]) -> LearnedFramePolicy:
        """Learn from these examples alone. Raises `InputError` if they are too few."""
        from .model import fit_model

        model, self.warnings = fit_model(list(examples), self._seed)
        self._use(model)
        return self

    def save(self, path: str | Path) -> None:
        from .model import write_model

        write_model(self._fitted(), Path(path))

    def predict(self, request: Request) -> Prediction:
        model = self._fitted()
        ranker = model.from_text if request.intent.policy_decides else model.by_intent
        if ranker and (prediction := ranker.predict(request)):
            return prediction
        ruled = RULES.predict(request)
        return evolve(ruled, rule=f"{ruled.rule} (by the rules: the model saw too few such cases)")

    def _use(self, model: Model) -> None:
        self._model = model
        self.fallback_intent = _ANY_MESSAGE if model.from_text and model.from_text.needs_no_intent else None

    def _fitted(self) -> Model:
        if self._model is None:
            raise PolicyError(
                "The learned policy has no model. Make one with `frames train`, and name it as learned=FILE, "
                "or in the settings as policy_options: {model: FILE}."
            )
        return self._model
