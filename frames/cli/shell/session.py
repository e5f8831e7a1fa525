"""The conversation that a developer holds in the shell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import evolve, frozen

from ...engine.request import Example
from ...engine.step import Step
from ...evaluation.conversations.checking import TurnResult, check_turn
from ...evaluation.conversations.reading import BotTurn, Conversation, UserTurn
from ...evaluation.conversations.recording import expectation, expecting
from ...evaluation.conversations.replay import take_turn
from ...model.errors import InputError
from ...model.events import FrameEvent
from ...model.store import FrameStore
from ...tracker import FrameTracker
from . import fixing


@frozen
class Taken:
    turn: UserTurn | BotTurn
    before: FrameStore
    step: Step
    """What the policy did."""
    store: FrameStore
    """What the conversation goes on from: the step's frames, unless they were put right."""
    expect: dict[str, Any]
    right: Step | None
    """The step that leads to `store`. There is none after the frames were edited."""

    def result(self, number: int) -> TurnResult:
        return check_turn(number, evolve(self.turn, expect=self.expect), self.step)


class Session:
    """Every change makes a new tuple of turns, so undoing is going back to an earlier one."""

    def __init__(self, tracker: FrameTracker) -> None:
        self.tracker = tracker
        self._states: list[tuple[Taken, ...]] = [()]

    @property
    def turns(self) -> tuple[Taken, ...]:
        return self._states[-1]

    @property
    def store(self) -> FrameStore:
        return self.turns[-1].store if self.turns else self.tracker.start()

    @property
    def messages(self) -> list[Taken]:
        """The user's turns."""
        return [taken for taken in self.turns if isinstance(taken.turn, UserTurn)]

    def take(self, turn: UserTurn | BotTurn) -> None:
        self._states.append(self._after(self.turns, [turn]))

    def _after(self, earlier: Sequence[Taken], turns: Iterable[UserTurn | BotTurn]) -> tuple[Taken, ...]:
        taken = list(earlier)
        for turn in turns:
            before = taken[-1].store if taken else self.tracker.start()
            step = take_turn(self.tracker, before, turn)
            taken.append(Taken(turn, before, step, step.store, expectation(step), step))
        return tuple(taken)

    def undo(self) -> None:
        if len(self._states) == 1:
            raise InputError("There is nothing to undo.")
        self._states.pop()

    def reset(self) -> None:
        self._states.append(())

    def last_message(self) -> tuple[int, UserTurn]:
        for number in reversed(range(len(self.turns))):
            if isinstance(turn := self.turns[number].turn, UserTurn):
                return number, turn
        raise InputError("There is no message yet. Type one first.")

    def mean(self, candidates: Sequence[int] | None) -> int:
        """Take the last message again, as meaning these frames. `None` is a new frame."""
        number, turn = self.last_message()
        before = self.turns[number].before
        if candidates and max(candidates) >= len(before):
            raise InputError(f"Before that message there were frames 0 to {len(before) - 1}. Give one, or 'new'.")
        meant = [len(before)] if candidates is None else candidates
        step, _ = fixing.step_meaning(self.tracker, before, turn.message, meant, self.turns[number].step.resumed)
        return self._put_right(number, step.store, expectation(step), step)

    def fix(self, edits: Callable[[FrameStore], Sequence[FrameEvent]]) -> int:
        """Edit the frames that the last message left. What its status should have been stays open."""
        number, _ = self.last_message()
        taken = self.turns[number]
        store = fixing.as_if_right(self.tracker.settings, taken.store.apply(*edits(taken.store)), taken.before)
        expect = {name: part for name, part in expectation(Step(store)).items() if name != "status"}
        return self._put_right(number, store, {**expect, "question": None}, None)

    def _put_right(self, number: int, store: FrameStore, expect: dict[str, Any], right: Step | None) -> int:
        """Drops the bot's later turns, which answered the wrong frames, and returns how many there were."""
        self._states.append((*self.turns[:number], evolve(self.turns[number], store=store, expect=expect, right=right)))
        return len(self._states[-2]) - len(self.turns)

    def example(self) -> tuple[Example, str]:
        """The last message with the frames that it now means, and the policy's reason for them."""
        number, turn = self.last_message()
        step = self.turns[number].right
        if step and step.resumed:
            raise InputError("That message answers a question. Use :undo, then :meant on the message before it.")
        if not (step and len(step.decisions) == 1 and step.decisions[0].chosen and step.status != "no_match"):
            raise InputError("That needs a message about one item, whose frame is known. Name it with :meant first.")
        (decision,) = step.decisions
        _, request = fixing.step_meaning(self.tracker, self.turns[number].before, turn.message, decision.chosen)
        return Example(request, decision.chosen), decision.prediction.rule

    def repairs(self) -> list[TurnResult]:
        """The turns in which the policy did something other than what the developer expects."""
        results = (taken.result(number) for number, taken in enumerate(self.turns))
        return [result for result in results if not result.passed]

    def conversation(self, name: str, tags: Sequence[str]) -> Conversation:
        self.last_message()
        turns = tuple(expecting(taken.turn, taken.expect, self.tracker.settings) for taken in self.turns)
        return Conversation(name, turns, tuple(tags))
