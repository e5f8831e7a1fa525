"""Running a conversation through the engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import asdict

from ...engine.step import Step
from ...model.errors import FramesError, InputError, brief, suggest
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .reading import BotTurn, Conversation, UserTurn


def take_turn(tracker: FrameTracker, store: FrameStore, turn: UserTurn | BotTurn) -> Step:
    try:
        for name in turn.expect.get("collections", {}).keys() - (known := tracker.settings.collections):
            raise InputError(f"The domain has no collection {brief(name)}. {suggest(name, known)}")
        if isinstance(turn, UserTurn):
            return tracker.step(store, turn.message)
        parts = asdict(turn, recurse=False, filter=lambda field, _: field.name not in ("expect", "place"))
        return tracker.bot_step(store, **parts)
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


def observe(step: Step, collections: Iterable[str] = ()) -> dict[str, Any]:
    """A step in the terms of `expect`. The named `collections` are listed even when they are empty."""
    store, question = step.store, step.question
    names = dict.fromkeys([*collections, *(frame.collection for frame in store if frame.collection)])
    return {
        "frames": [dict(frame) for frame in store],
        "current": store.current_idx,
        "refs": list(store.refs),
        **({"collections": {name: list(map(dict, store.collection(name))) for name in names}} if names else {}),
        "shared": store.shared,
        "question": question and {"slot": question.slot, "options": list(question.options)},
        "status": step.status,
    }
