"""What a user said, as the NLU understood it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from attrs import frozen

from . import limits
from .errors import InputError, brief
from .values import checked


class Entity(NamedTuple):
    """A value that the NLU found, as Rasa reports it."""

    entity: str
    value: Any
    role: str | None = None
    group: str | None = None
    start: int | None = None
    end: int | None = None

    def as_dict(self) -> dict[str, Any]:
        return {name: part for name, part in self._asdict().items() if part is not None or name == "value"}


class _Extracted(Entity):
    """An entity that keeps what Duckling says about its value: the grain, the unit and the other candidates."""

    additional_info: Mapping[str, Any] = {}

    def as_dict(self) -> dict[str, Any]:
        return {**super().as_dict(), "additional_info": self.additional_info}


def additional_info(entity: Entity) -> Mapping[str, Any]:
    return entity.additional_info if isinstance(entity, _Extracted) else {}


Entities = Mapping[str, Any] | Iterable[Mapping[str, Any] | Entity]


@frozen(init=False)
class Message:
    """`entities` is a mapping of names to values, or Rasa's list of entity dicts.

    >>> Message("inform", {"city": ["Goa", "Bali"]}, "Goa or Bali").entities[1].value
    'Bali'
    """

    intent: str | None
    entities: tuple[Entity, ...]
    text: str

    def __init__(self, intent: str | None, entities: Entities | None = None, text: str | None = "") -> None:
        if not isinstance(intent, str | None) or not isinstance(text, str | None):
            raise InputError(f"A message's intent and text must be text, not {brief(intent)} and {brief(text)}.")
        if text and len(text) > limits.TEXT_CHARACTERS:
            raise InputError(f"The message is longer than the limit of {limits.TEXT_CHARACTERS:,} characters.")
        self.__attrs_init__(intent, _entities(entities), text or "")


class Word(NamedTuple):
    """A word of a message, its offsets in the text, and what explained it: "entity", "pointer"... or nothing."""

    text: str
    start: int
    end: int
    why: str


class Turn(NamedTuple):
    """One earlier message, the user's or the bot's, as a policy sees it."""

    speaker: Literal["user", "bot"]
    text: str
    intent: str | None = None
    entities: tuple[Entity, ...] = ()


HISTORY_TURNS = 10
_REMEMBERED_CHARACTERS = 1000


def remembered(history: tuple[Turn, ...], turn: Turn) -> tuple[Turn, ...]:
    if len(turn.text) > _REMEMBERED_CHARACTERS:
        turn = turn._replace(text=turn.text[:_REMEMBERED_CHARACTERS])
    return (*history[1 - HISTORY_TURNS :], turn)


def _entities(given: Entities | None) -> tuple[Entity, ...]:
    parts: list[Any]
    if isinstance(given, Mapping):
        parts = [
            Entity(str(name), each)
            for name, value in given.items()
            for each in (value if isinstance(value, list) else (value,))
        ]
    elif given is None or isinstance(given, Iterable) and not isinstance(given, str):
        parts = list(given or ())
    else:
        raise InputError(f"'entities' is {brief(given)}. Give a mapping of names to values, or Rasa's list.")
    if len(parts) > limits.ENTITIES:
        raise InputError(f"The message has {len(parts):,} entities, past the limit of {limits.ENTITIES}.")
    return tuple(map(_entity, parts))


def _entity(given: Any) -> Entity:
    if isinstance(given, Entity):
        name, value, role, group, start, end = given
    elif isinstance(given, Mapping) and "entity" in given and "value" in given:
        name, value, role, group, start, end = map(given.get, Entity._fields)  # type: ignore[assignment]
    else:
        raise InputError(f"The entity {brief(given)} needs the keys 'entity' and 'value'.")
    if start is not None and end is not None:
        if not (isinstance(start, int | float) and isinstance(end, int | float) and 0 <= start <= end < 1e9):
            raise InputError(f"The entity '{name}' has a wrong span. Give offsets with 0 <= start <= end.")
        start, end = int(start), int(end)  # gRPC delivers integers as floats
    else:
        start = end = None
    info = additional_info(given) if isinstance(given, Entity) else given.get("additional_info")
    entity = (_Extracted if info and isinstance(info, Mapping) else Entity)(
        str(name),
        checked(value, name),
        None if role is None else str(role),
        None if group is None else str(group).removesuffix(".0"),
        start,
        end,
    )
    if isinstance(entity, _Extracted):
        entity.additional_info = checked(info, name)
    return entity
