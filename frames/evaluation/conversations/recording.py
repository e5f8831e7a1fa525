"""Turning what happened into a test that expects it."""

from __future__ import annotations

from typing import Any

from attrs import evolve

from ...engine.step import Step
from ...language.spans import locate
from ...language.words import words_in
from ...model.message import Message
from ...model.settings import Settings
from ...tracker import FrameTracker
from .reading import BotTurn, Conversation, UserTurn
from .replay import observe, replay


def recorded(tracker: FrameTracker, conversation: Conversation) -> Conversation:
    """The conversation, expecting what this tracker does."""
    turns = [expecting(turn, expectation(step), tracker.settings) for turn, step in replay(tracker, conversation)]
    return evolve(conversation, turns=tuple(turns))


def expectation(step: Step) -> dict[str, Any]:
    """Without an empty `shared`, and without an absent `question`, which the status implies."""
    return {name: part for name, part in observe(step).items() if part or name in ("current", "refs")}


def expecting(turn: UserTurn | BotTurn, expect: dict[str, Any], settings: Settings) -> UserTurn | BotTurn:
    """A bot's turn expects nothing: no policy has a say in it."""
    if isinstance(turn, BotTurn):
        return evolve(turn, expect={}, place="")
    if "collections" in expect or ("frames" in expect and settings.collections):
        expect = {**expect, "collections": {name: [] for name in settings.collections} | expect.get("collections", {})}
    return UserTurn(_without_needless_offsets(turn.message, settings), expect)


def _without_needless_offsets(message: Message, settings: Settings) -> Message:
    bare = Message(message.intent, [entity._replace(start=None, end=None) for entity in message.entities], message.text)
    words = words_in(settings.words)
    return bare if locate(bare, words) == locate(message, words) else message
