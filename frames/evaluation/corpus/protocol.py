"""Leave one fold out: fit on the other folds, then track each dialogue of this one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from time import perf_counter

from attrs import Factory, frozen

from ...engine.policy import FramePolicy
from ...engine.request import Example
from ...model.errors import FramesError, InputError
from ...tracker import FrameTracker
from ..conversations.examples import fit
from .adapter import Adapter
from .dialogues import Dialogue, Targets
from .memory import GoldMemory, OwnMemory
from .messages import RESTATE
from .scoring import Guess


@frozen
class Result:
    standard: list[Guess] = Factory(list)
    """With the annotators' earlier frames."""
    own_frames: list[Guess] = Factory(list)


class Benchmark:
    def __init__(self, dialogues: Sequence[Dialogue], conventions: bool = True) -> None:
        self.dialogues = dialogues
        self.folds = sorted({each.fold for each in dialogues if any(turn.by_user for turn in each.turns)})
        self._adapter = Adapter(conventions)

    def examples_for_a_bot(self) -> list[Example]:
        """All the examples but those about a habit of the annotators, which would mislead a bot."""
        return [example for _, example in self._examples if example.request.intent.name != RESTATE]

    @cached_property
    def _examples(self) -> list[tuple[int, Example]]:
        return [(each.fold, example) for each in self.dialogues for example in self._examples_in(each)]

    def _examples_in(self, dialogue: Dialogue) -> Iterator[Example]:
        memory = GoldMemory(self._adapter)
        for number, turn in enumerate(dialogue.turns):
            with _placed(dialogue, number):
                if turn.by_user:
                    yield from self._adapter.examples(memory.store, turn.said, turn.labels)
                memory.take(turn)

    def run(
        self,
        new_policy: Callable[[], FramePolicy],
        folds: Iterable[int],
        train: bool,
        advance: Callable[[], object] = lambda: None,
    ) -> Result:
        """Each fold gets a new policy, so nothing learned for one can help another."""
        result = Result()
        for fold in folds:
            policy = new_policy()
            if train:
                if len(self.folds) < 2:
                    raise InputError(f"The file holds only fold {fold}, so no other is left to fit the policy on.")
                fit(policy, [example for source, example in self._examples if source != fold])
            tracker = self._adapter.tracker(policy)
            for dialogue in self.dialogues:
                if dialogue.fold == fold:
                    result.standard.extend(self._track(tracker, dialogue, GoldMemory(self._adapter)))
                    result.own_frames.extend(self._track(tracker, dialogue, OwnMemory(self._adapter)))
                    advance()
        return result

    def _track(self, tracker: FrameTracker, dialogue: Dialogue, memory: GoldMemory) -> Iterator[Guess]:
        labelled = memory.labelled_as
        for number, turn in enumerate(dialogue.turns):
            with _placed(dialogue, number):
                outcome = None
                if turn.by_user:
                    start = perf_counter()
                    outcome = self._adapter.predict(tracker, memory.store, turn.said)
                    seconds = perf_counter() - start
                    targets = tuple(
                        Targets(tuple(map(labelled, each.slots)), frozenset(map(labelled, each.frames)))
                        for each in outcome.targets
                    )
                    yield Guess(dialogue, number, labelled(outcome.active), targets, outcome.confidence, seconds)
                memory.take(turn, outcome)


@contextmanager
def _placed(dialogue: Dialogue, number: int) -> Iterator[None]:
    try:
        yield
    except FramesError as error:
        raise type(error)(f"Dialogue {dialogue.id}, turn {number}: {error}") from error
