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
    intent = settings.intent(message.intent)
    if not (settings.key and message.text.startswith("/") and intent.can_contain_frame_ref) or intent.states_wishes:
        return message
    given = [entity for entity in message.entities if entity.entity in settings.key and not entity.role]
    columns = [[entity.value for entity in given if entity.entity == name] for name in settings.key]
    keys = [key_of(settings, dict(zip(settings.key, row))) for row in zip(*columns)]
    if not keys or any(entity.entity == FRAME_ID_ENTITY for entity in message.entities):
        return message
    ids = [",".join(str(frame.id) for frame in _holders(settings, store, intent, key)) for key in keys]
    others = [entity for entity in message.entities if entity not in given]
    return Message(
        message.intent, [*(Entity(FRAME_ID_ENTITY, each or _NO_FRAME) for each in ids), *others], message.text
    )


def _holders(settings: Settings, store: FrameStore, intent: FrameIntent, key: Key | None) -> Sequence[Frame]:
    """The item's lines for an intent that looks in a collection. Otherwise its offer or, without one, any frame."""
    holders = [frame for frame in store if key and key_of(settings, frame.given) == key]
    if home := intent.within or (intent.on_frame_ref_identified != "copy" and intent.into):
        return [frame for frame in holders if frame.collection == home]
    return [frame for frame in holders if frame.is_offer] or holders
