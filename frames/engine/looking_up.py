"""Items that a message names before the bot has shown them. A policy may ask the backend for them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..language.reading import Reader
from ..language.spans import is_payload
from ..model.errors import InputError, brief
from ..model.events import FrameCreated, FrameEvent
from ..model.message import Message
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import checked_slots
from .keys import key_of
from .policy import FramePolicy, call, policy_error

_MOST_FOUND = 20


def may_name_unseen_offers(message: Message, intent: FrameIntent) -> bool:
    return intent.can_contain_frame_ref and not (intent.states_wishes or is_payload(message)) and bool(message.text)


async def unseen_offers(
    settings: Settings, reader: Reader, policy: FramePolicy, store: FrameStore, message: Message
) -> list[FrameEvent]:
    """An offer for each item found that has none yet. The list and "it" stay, since the user sees nothing of them."""
    if (finder := _finder(policy)) is None:
        return []
    parent, events = store.search_behind() or store.within(None).current, list[FrameEvent]()
    known = [frame.given for frame in store if frame.is_offer]
    found = await call(finder, "find_unseen_offers", reader.statement(store, message))
    for item in _checked(finder, found, store):
        if not any(_is_the_same(settings, item, offer) for offer in known):
            events.append(FrameCreated(item, offered_in=parent.id))
            known.append(item)
    return events


def _finder(policy: FramePolicy | None) -> FramePolicy | None:
    """The policy, or the first that it builds on, that knows a backend."""
    while policy is not None and type(policy).find_unseen_offers is FramePolicy.find_unseen_offers:
        policy = policy.builds_on
    return policy


def _checked(policy: FramePolicy, found: Any, store: FrameStore) -> list[dict[str, Any]]:
    """A backend's record may have fields that no frame holds."""
    try:
        if not (isinstance(found, list | tuple) and all(isinstance(item, Mapping) for item in found)):
            raise InputError(f"it returned {brief(found)}, not a list of mappings")
        if len(found) > _MOST_FOUND:
            raise InputError(f"it returned {len(found)} items. Return at most the {_MOST_FOUND} likeliest")
        slots = store.slots.of(None)
        return [checked_slots({name: value for name, value in item.items() if name in slots}) for item in found]
    except InputError as error:
        raise policy_error(policy, f"failed in find_unseen_offers: {str(error).rstrip('.')}") from error


def _is_the_same(settings: Settings, item: Mapping[str, Any], offer: Mapping[str, Any]) -> bool:
    if its_key := key_of(settings, item):
        return its_key == key_of(settings, offer)
    return all(offer.get(name) == value for name, value in item.items())
