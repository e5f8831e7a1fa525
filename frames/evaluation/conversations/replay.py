"""Running a conversation through the engine."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...engine.step import Step
from ...model.errors import FramesError
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .reading import BotTurn, Conversation, UserTurn


def take_turn(tracker: FrameTracker, store: FrameStore, turn: UserTurn | BotTurn) -> Step:
    try:
        if isinstance(turn, UserTurn):
            return tracker.step(store, turn.message)
        return tracker.bot_step(store, create=turn.create, set=turn.set, ask=turn.ask, say=turn.say)
    except FramesError as error:
        if not turn.place:
            raise
        raise type(error)(f"{turn.place}: {error}") from error


def replay(tracker: FrameTracker, conversation: Conversation) -> Iterator[tuple[UserTurn | BotTurn, Step]]:
    store = tracker.start()
    for turn in conversation.turns:
        step = take_turn(tracker, store, turn)
        store = step.store
        yield turn, step


def observe(step: Step) -> dict[str, Any]:
    """A step in the terms of `expect`."""
    store, question = step.store, step.question
    return {
        "frames": [dict(frame) for frame in store],
        "current": store.current_idx,
        "refs": list(store.refs),
        "shared": store.shared,
        "question": question and {"slot": question.slot, "options": list(question.options)},
        "status": step.status,
    }
