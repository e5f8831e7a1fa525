"""Leave one fold out: fit on the other folds, then track each dialogue of this one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

from attrs import Factory, frozen

from ...engine.policy import FramePolicy
from ...engine.request import Example
from ...model.errors import FramesError, InputError
from ...model.settings import FrameIntent
from ...model.store import FrameStore
from ..conversations.examples import fit
from .adapter import Adapter, Outcome
from .dialogues import Dialogue, Targets, Utterance
from .from_text import TextAdapter, text_example
from .memory import GoldMemory, OwnMemory
from .messages import RESTATE
from .scoring import Guess

if TYPE_CHECKING:
    from .nlu import StockNlu

Predictor = Callable[[GoldMemory, Utterance], Outcome]


@frozen
class Result:
    standard: list[Guess] = Factory(list)
    """With the annotators' earlier frames."""
    own_frames: list[Guess] = Factory(list)


class Benchmark:
    """With `from_text`, a tracker gets each turn's text without its acts."""

    def __init__(
        self, dialogues: Sequence[Dialogue], conventions: bool = True, from_text: bool = False, own_frames: bool = True
    ) -> None:
        self.dialogues, self.from_text, self._own_frames = dialogues, from_text, own_frames
        self.folds = sorted({each.fold for each in dialogues if any(turn.by_user for turn in each.turns)})
        self._adapter = Adapter(conventions, from_text)
        self._known_examples: dict[FrameIntent | None, list[tuple[int, Example]]] = {}
        self._nlus: dict[int, StockNlu] = {}

    def examples_for_a_bot(self, policy: FramePolicy | None = None) -> list[Example]:
        """All the examples but those about a habit of the annotators, which would mislead a bot."""
        return [example for _, example in self._examples(policy) if example.request.intent.name != RESTATE]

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
                self._require_other_folds(fold, "the policy")
                fit(policy, [example for source, example in self._examples(policy) if source != fold])
            predict = self._predictor(policy, fold)
            for dialogue in self.dialogues:
                if dialogue.fold == fold:
                    result.standard.extend(_track(predict, dialogue, GoldMemory(self._adapter)))
                    if self._own_frames:
                        result.own_frames.extend(_track(predict, dialogue, OwnMemory(self._adapter)))
                    advance()
        return result

    def _examples(self, policy: FramePolicy | None) -> list[tuple[int, Example]]:
        """Each with its fold: from the bare text if that is what the policy will get, and else from the gold acts."""
        intent = policy.fallback_intent if policy and self.from_text else None
        if intent not in self._known_examples:
            # In the order of the folds, a stretch that a policy holds out has users whom the rest lacks.
            dialogues = sorted(self.dialogues, key=lambda each: each.fold) if intent else self.dialogues
            self._known_examples[intent] = [(d.fold, each) for d in dialogues for each in self._examples_in(d, intent)]
        return self._known_examples[intent]

    def _examples_in(self, dialogue: Dialogue, intent: FrameIntent | None) -> Iterator[Example]:
        memory = GoldMemory(self._adapter)
        for number, turn in enumerate(dialogue.turns):
            with _placed(dialogue, number):
                if turn.by_user and intent:
                    yield text_example(self._adapter, intent, memory.store, turn.said.text, turn.labels.active)
                elif turn.by_user:
                    yield from self._adapter.examples(memory.store, turn.said, turn.labels)
                memory.take(turn)

    def _predictor(self, policy: FramePolicy, fold: int) -> Predictor:
        if self.from_text:
            adapter = TextAdapter(self._adapter, policy, partial(self._hear, fold))
            return lambda memory, said: adapter.predict(memory.store, said.text, memory.keeps_own_frames)
        tracker = self._adapter.tracker(policy)
        return lambda memory, said: self._adapter.predict(tracker, memory.store, said)

    def _hear(self, fold: int, store: FrameStore, text: str) -> Utterance:
        if fold not in self._nlus:
            from .nlu import StockNlu

            self._require_other_folds(fold, "an NLU")
            self._nlus[fold] = StockNlu((each for each in self.dialogues if each.fold != fold), self._adapter.messages)
        return self._nlus[fold].hear(text, store.history[-1] if store.history else None)

    def _require_other_folds(self, fold: int, what: str) -> None:
        if len(self.folds) < 2:
            raise InputError(f"The file holds only fold {fold}, so no other is left to fit {what} on.")


def _track(predict: Predictor, dialogue: Dialogue, memory: GoldMemory) -> Iterator[Guess]:
    labelled = memory.labelled_as
    for number, turn in enumerate(dialogue.turns):
        with _placed(dialogue, number):
            outcome = None
            if turn.by_user:
                start = perf_counter()
                outcome = predict(memory, turn.said)
                seconds = perf_counter() - start
                targets = tuple(
                    Targets(tuple(map(labelled, each.slots)), frozenset(map(labelled, each.frames)))
                    for each in outcome.targets
                )
                chances = [_relabelled(each, labelled) for each in outcome.probabilities]
                yield Guess(dialogue, number, labelled(outcome.active), targets, outcome.confidence, seconds, chances)
            memory.take(turn, outcome)


def _relabelled(by_id: dict[int, float], labelled: Callable[[int], int]) -> dict[int, float]:
    """Frames that the annotators never made have one label, so their probabilities add up."""
    chances: dict[int, float] = defaultdict(float)
    for id, chance in by_id.items():
        chances[labelled(id)] += chance
    return chances


@contextmanager
def _placed(dialogue: Dialogue, number: int) -> Iterator[None]:
    try:
        yield
    except FramesError as error:
        raise type(error)(f"Dialogue {dialogue.id}, turn {number}: {error}") from error
