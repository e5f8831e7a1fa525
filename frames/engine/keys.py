"""A `key` tells which item of the backend a frame stands for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..model.frame import Frame
from ..model.message import Entity, Message
from ..model.settings import FRAME_ID_ENTITY, FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import show

Key = tuple[str, ...]

_NO_FRAME = "-1"


def exact(value: Any) -> str:
    """Text is compared as it is written, since "007" and "7" may be two products."""
    return value if isinstance(value, str) else show(value)


def key_of(settings: Settings, values: Mapping[str, Any]) -> Key | None:
    """`None` unless the values hold the whole key."""
    parts = [settings.slots[name].stored(values.get(name)) for name in settings.key]
    return None if None in parts or not parts else tuple(map(exact, parts))


def with_keys_as_ids(settings: Settings, store: FrameStore, message: Message) -> Message:
    """A button such as `/add{"sku": "a1"}`, as if it had named the frame by its id."""
    if not (settings.key and message.text.startswith("/")):
        return message
    intent = settings.intent(message.intent)
    has_ids = any(entity.entity == FRAME_ID_ENTITY for entity in message.entities)
    given = [entity for entity in message.entities if entity.entity in settings.key and not entity.role]
    if has_ids or intent.states_wishes or not intent.can_contain_frame_ref or not (keys := _keys(settings, given)):
        return message
    ids = [Entity(FRAME_ID_ENTITY, _listed(_holders(settings, store, intent, key))) for key in keys]
    return Message(message.intent, [*ids, *(each for each in message.entities if each not in given)], message.text)


def _keys(settings: Settings, entities: list[Entity]) -> list[Key | None]:
    columns = [[entity.value for entity in entities if entity.entity == name] for name in settings.key]
    return [key_of(settings, dict(zip(settings.key, row))) for row in zip(*columns)]


def _listed(frames: Sequence[Frame]) -> str:
    return ",".join(str(frame.id) for frame in frames) or _NO_FRAME


def _holders(settings: Settings, store: FrameStore, intent: FrameIntent, key: Key | None) -> Sequence[Frame]:
    """The item's lines for an intent that looks in a collection. Otherwise its offer or, without one, any frame."""
    holders = [frame for frame in store if key and key_of(settings, frame.given) == key]
    if home := intent.within or (intent.on_frame_ref_identified != "copy" and intent.into):
        return [frame for frame in holders if frame.collection == home]
    return [frame for frame in holders if frame.is_offer] or holders
