"""The phrase file as a cache: accepting an answer into it, and counting the messages that it answers."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from ...domain.files import parse_yaml
from ...engine.policy import FramePolicy
from ...engine.request import Example, Prediction
from ...engine.step import Step
from ...model.errors import InputError
from ..terminal import counted


@runtime_checkable
class Phrases(Protocol):
    """What the shell needs of the `phrases` policy."""

    path: Path | None

    def accept(self, example: Example, means: Any, rule: str) -> Any: ...

    def answered(self, prediction: Prediction) -> bool: ...


class Cache:
    def __init__(self, policy: FramePolicy) -> None:
        self._policy = policy
        self._messages = self._answered = self._left_to_model = 0

    def count(self, step: Step) -> None:
        if isinstance(self._policy, Phrases):
            predictions = [decision.prediction for decision in step.decisions]
            needed_model = getattr(self._policy.builds_on, "needed_model", lambda prediction: False)
            self._messages += 1
            if any(map(needed_model, predictions)):
                self._left_to_model += 1
            else:
                self._answered += any(map(self._policy.answered, predictions))

    def share(self) -> str:
        self._phrases()
        share = self._answered / max(self._messages, 1)
        return (
            f"The phrase file answered {self._answered} of {counted(self._messages, 'message')} ({share:.0%}). "
            f"A language model was needed for {self._left_to_model}."
        )

    def accept(self, example: Example, rule: str, means: str) -> str:
        policy = self._phrases()
        phrase = policy.accept(example, parse_yaml(means, "the meaning") if means else None, rule)
        if len(phrase.means) == 1:
            return f"Saved in {policy.path}: {phrase}."
        return (
            f"Saved in {policy.path}: {phrase}.\nIt counts only where all of these agree. "
            "To keep one, type :accept and that meaning, or accept the phrase again with other offers."
        )

    def _phrases(self) -> Phrases:
        if not isinstance(self._policy, Phrases):
            raise InputError(
                "That needs a phrase file. Start with --policy phrases=FILE or, in the frame settings, "
                "set 'policy: phrases' with your policy as its 'fallback'."
            )
        return self._policy
