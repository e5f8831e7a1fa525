"""The entities that steer a message and fill no slot: a `mention`, a button's `frame_id`, and the role `new`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model.message import Message
from ..model.settings import FRAME_ID_ENTITY, MENTION_ENTITY, NEW_ROLE, Settings
from ..model.values import key
from .item import Item
from .released import Pointer


class Steering(NamedTuple):
    message: Message
    """The message, whose `new` values fill the same slots as values without a role."""
    new: Sequence[int] = ()
    """The positions of the entities with that role."""
    frame_ids: list[tuple[int, ...]] = []
    """For each `frame_id` entity, the frames among which it means one."""
    has_mentions: bool = False


def steering_of(settings: Settings, message: Message) -> Steering:
    entities = message.entities
    if not [each for each in entities if each.role == NEW_ROLE or each.entity in (FRAME_ID_ENTITY, MENTION_ENTITY)]:
        return Steering(message)
    new = _with_the_role_new(settings, message)
    frame_ids = [_ids(entity.value) for entity in entities if entity.entity == FRAME_ID_ENTITY]
    has_mentions = any(entity.entity == MENTION_ENTITY for entity in entities)
    return Steering(_without_new_roles(settings, message) if new else message, new, frame_ids, has_mentions)


def _with_the_role_new(settings: Settings, message: Message) -> list[int]:
    """In a bot that cannot update, it is a role like any other."""
    has_updates = any(intent.on_frame_ref_identified == "update" for intent in settings.intents.values())
    return [at for at, entity in enumerate(message.entities) if entity.role == NEW_ROLE] if has_updates else []


def _without_new_roles(settings: Settings, message: Message) -> Message:
    """The role stays where a slot's mapping names it."""
    mapped = {each.entity for slot in settings.slots.values() for each in slot.mappings if each.role == NEW_ROLE}
    plain = [e._replace(role=None) if e.role == NEW_ROLE and e.entity not in mapped else e for e in message.entities]
    return Message(message.intent, plain, message.text)


def _ids(value: Any) -> tuple[int, ...]:
    parts = [key(part) for part in str(value).split(",")]
    return tuple(int(part) for part in parts if isinstance(part, int | float))


def hand_out(mentions: list[Pointer], items: list[Item], is_clicked: bool, words_point: bool) -> None:
    """With as many `mention`s as items, each has its own. Otherwise they are all the first item's."""
    shares = [[each] for each in mentions] if len(mentions) == len(items) else [mentions, *[[]] * len(items)]
    for item, own in zip(items, shares):
        if own:
            item.pointers = (*own, *item.pointers)
        if own or is_clicked:
            item.wording, item.mentioned = item.wording._replace(terms=()), True
        elif words_point and item.pointers:
            item.mentioned = True
