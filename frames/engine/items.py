"""The items of a message, as its intent's settings say to read them."""

from __future__ import annotations

from ..language.item import Item
from ..language.reading import Reader, Reading
from ..language.slot_filling import Context
from ..model.message import Message
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import key
from .scopes import with_defaults_set
from .updates import UpdateReader, without_new_roles


class ItemReader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._reader = settings, Reader(settings)
        self._never_pick = {name for name, slot in settings.frame_slots.items() if not slot.identifies}
        self._has_updates = any(intent.on_frame_ref_identified == "update" for intent in settings.intents.values())

    def read(self, store: FrameStore, message: Message, intent: FrameIntent, context: Context) -> Reading:
        if not intent.can_contain_frame_ref:
            return self._reader.read(message, context, split=False, pointing=False)
        action, refers = intent.on_frame_ref_identified, not intent.states_wishes
        plain = without_new_roles(self._settings, message) if self._has_updates else message
        reading = self._reader.read(
            plain, context, split=True, pointing=refers or intent.policy_decides, intent=intent, frames=store
        )
        items = reading.items
        if action == "update" or (action == "copy" and refers and plain is not message):
            items[:] = UpdateReader(self._settings, self._reader, with_defaults_set(store), message, context).items()
            return reading
        for item in items if intent.policy_decides else ():
            item.mentioned = item.mentioned or bool(item.pointers)
        if len(items) > 1 and action not in ("copy", "remove"):
            # "Goa, yes, Goa" is one wish, where "a cola and a cola" is two orders.
            distinct = {(key(dict(item)), tuple([p[:5] for p in item.pointers])): item for item in reversed(items)}
            items[:] = [item for item in items if any(item is kept for kept in distinct.values())]
        return self._with_changes_apart(reading) if self._never_pick else reading

    def read_reply(self, store: FrameStore, message: Message, asked: FrameIntent, context: Context) -> Reading:
        """A reply to a question may come under any intent, so it is always read as a reference."""
        message = without_new_roles(self._settings, message) if self._has_updates else message
        return self._with_changes_apart(
            self._reader.read(message, context, split=True, pointing=True, intent=asked, frames=store)
        )

    def _with_changes_apart(self, reading: Reading) -> Reading:
        """Values that do not identify leave the item, so that no policy picks a frame by them."""
        for item in reading.items:
            if names := [name for name in item if name in self._never_pick]:
                item.changes = Item({name: item.pop(name) for name in names})
        return reading
