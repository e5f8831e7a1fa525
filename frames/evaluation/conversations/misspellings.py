"""Names in a message that the domain does not know. They are no error, but quietly have no effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...model.errors import brief, nearest, suggest
from ...model.message import Message
from ...model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, Settings
from .reading import Conversation, UserTurn

_RASA_INTENTS = ("nlu_fallback", "out_of_scope", "restart", "back", "session_start")
_CLOSE = 0.8


def misspellings(conversations: Iterable[Conversation], settings: Settings) -> list[str]:
    """One warning for each name, at the first place where it occurs."""
    places: dict[str, str] = {}
    for turn in (turn for each in conversations for turn in each.turns):
        problems: list[str | None] = list(slot_problems(turn.expect, settings))
        if isinstance(turn, UserTurn):
            problems += [intent_problem(turn.message.intent, settings), *entity_problems(turn.message, settings)]
        for problem in filter(None, problems):
            places.setdefault(problem, turn.place)
    return [f"{place}: {problem}" for problem, place in places.items()]


def slot_problems(expect: Mapping[str, Any], settings: Settings) -> Iterator[str]:
    """`meant: [{citty: null}]` would always hold."""
    lists = (expect.get("frames", ()), expect.get("meant", ()), *expect.get("collections", {}).values())
    for name in dict.fromkeys(name for frames in lists for frame in frames for name in frame):
        if name not in settings.frame_slots:
            yield f"'{name}' is not a frame slot. {suggest(name, settings.frame_slots)}"


def intent_problem(intent: str | None, settings: Settings) -> str | None:
    if not intent or intent in settings.intents or intent in _RASA_INTENTS:
        return None
    return f"The domain has no intent {brief(intent)}. {suggest(intent, settings.intents)}"


def entity_problems(message: Message, settings: Settings) -> Iterator[str]:
    """Extractors such as Duckling report entities that no domain lists, so only a near miss or a slot's name counts."""
    known = entity_names(settings)
    for name in dict.fromkeys(entity.entity for entity in message.entities if entity.entity not in known):
        sources = [mapping.entity for mapping in settings.slots[name].mappings] if name in settings.slots else []
        if meant := next(filter(None, sources), None) or nearest(name, known, _CLOSE):
            yield f"The domain has no entity {brief(name)}. Did you mean '{meant}'?"


def entity_names(settings: Settings) -> list[str]:
    read = (mapping.entity for slot in settings.slots.values() for mapping in slot.mappings if mapping.entity)
    return list(dict.fromkeys([*read, *settings.entities, MENTION_ENTITY, FRAME_ID_ENTITY]))
