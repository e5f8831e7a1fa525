"""Checking a conversation's expectations.

After a failed turn the replay goes on from the observed frames, as a live bot would. So the
frames never depend on the expectations, and a mistake costs again in each turn that still shows it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from ...domain.yaml_writing import flow
from ...engine.step import Step
from ...model.errors import InputError
from ...model.values import key
from ...tracker import FrameTracker
from .reading import EXPECT_KEYS, BotTurn, Conversation, UserTurn
from .repair import Repair, find_repair, lacking, value_keys
from .replay import observe, take_turn

IMPOSSIBLE = "bot"
"""The key of the difference for a bot's turn that cannot be carried out."""


@frozen
class Difference:
    """One key of an `expect` that does not hold."""

    key: str
    expected: Any
    observed: Any

    def __str__(self) -> str:
        return f"{self.key}: expected {flow(self.expected)}, observed {flow(self.observed)}"


@frozen
class TurnResult:
    number: int
    turn: UserTurn | BotTurn
    step: Step
    differences: tuple[Difference, ...] = ()
    repair: Repair = Repair()
    _collections: tuple[str, ...] = ()

    @property
    def observed(self) -> dict[str, Any]:
        """What happened, under the keys of an `expect`."""
        return observe(self.step, self._collections)

    @property
    def checked(self) -> bool:
        """Whether the turn expects anything, or failed all the same."""
        return bool(self.turn.expect or self.differences)

    @property
    def passed(self) -> bool:
        return not self.differences

    @property
    def repair_cost(self) -> int:
        return self.repair.cost


@frozen
class ConversationResult:
    conversation: Conversation
    turns: tuple[TurnResult, ...]

    @property
    def failures(self) -> tuple[TurnResult, ...]:
        return tuple(turn for turn in self.turns if not turn.passed)

    @property
    def passed(self) -> bool:
        return not self.failures

    @property
    def repair_cost(self) -> int:
        return sum(turn.repair_cost for turn in self.turns)


def check_conversation(tracker: FrameTracker, conversation: Conversation) -> ConversationResult:
    """Replay the conversation, and compare each turn with what it expects."""
    store, results = tracker.start(), []
    for number, turn in enumerate(conversation.turns):
        try:
            result = check_turn(number, turn, take_turn(tracker, store, turn), tuple(tracker.settings.collections))
        except InputError as error:
            if not (isinstance(turn, BotTurn) and turn.names_positions):
                raise
            # An earlier turn may have left other frames than this one counts on, which fails the test, not the run.
            problem = str(error).removeprefix(f"{turn.place}: ")
            result = TurnResult(number, turn, Step(store), (Difference(IMPOSSIBLE, "carried out", problem),))
        results.append(result)
        store = result.step.store
    return ConversationResult(conversation, tuple(results))


def check_turn(number: int, turn: UserTurn | BotTurn, step: Step, collections: tuple[str, ...] = ()) -> TurnResult:
    found = differences(observe(step), turn.expect) if turn.expect else ()
    repair = find_repair(step.store, turn.expect) if found else Repair()
    return TurnResult(number, turn, step, found, repair, collections)


def differences(observed: Mapping[str, Any], expect: Mapping[str, Any]) -> tuple[Difference, ...]:
    observed = {
        **observed,
        "meant": [observed["frames"][idx] for idx in observed["refs"] or [observed["current"]]],
        "collections": {name: observed.get("collections", {}).get(name, []) for name in expect.get("collections", ())},
    }
    return tuple(
        Difference(name, expect[name], observed[name])
        for name in EXPECT_KEYS
        if name in expect and not holds(name, expect[name], observed[name])
    )


def holds(name: str, expected: Any, observed: Any) -> bool:
    """Values are compared as the engine compares them: regardless of case, accents and number spelling."""
    if name == "frames":
        return list(map(value_keys, expected)) == list(map(value_keys, observed))
    if name == "meant":
        return len(expected) == len(observed) and not any(map(lacking, observed, expected))
    if name == "collections":
        return all(holds("meant", expected[each], observed[each]) for each in expected)
    if name == "shared":
        return value_keys(expected) == value_keys(observed)
    if name == "question" and expected and observed:
        asked = {**observed, **expected}
        same_options = list(map(key, asked["options"] or ())) == list(map(key, observed["options"]))
        return asked["slot"] == observed["slot"] and same_options
    return bool(expected == observed)
