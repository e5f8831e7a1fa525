"""The items as frames, under settings made from their own fields, so that the reader and the resolver can work."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ..domain.word_lists import built_in
from ..language.reading import Reader, Reading
from ..language.slot_filling import Context
from ..model import values
from ..model.events import FocusChanged, FrameCreated, ListChanged
from ..model.message import Message
from ..model.settings import FrameIntent, Settings, Slot, WordLists
from ..model.store import FrameStore
from ..resolve.prediction import Prediction
from ..resolve.reference import Reference
from ..resolve.resolver import resolve
from ..resolve.scene import Scene
from .fields import flat, slot_name, with_currencies
from .labels import Values, naming_field
from .memory import Memory

TAKING = FrameIntent("take", True, "stay", "copy", "ask")
"""A pick may end in a basket, so it is read as warily as a request to add."""
MENTIONING = FrameIntent("mention", True, "stay", "populate", "ask")


class View:
    """A frame's position is its id. The first is the empty one that every store has."""

    def __init__(self, memory: Memory, key: str, label: str | None, language: str) -> None:
        items = [with_currencies(flat(record)) for record in memory.records.values()]
        name = naming_field(items, key, label)
        slots = _slots_for(items, name if label or name != key else None)
        self._name_slot = slots.get(name, "")
        self.memory, self.keys = memory, dict(enumerate(memory.records, 1))
        self.values = {idx: {slots[field]: item[field] for field in item} for idx, item in enumerate(items, 1)}
        self.positions: dict[str | None, int] = {key: idx for idx, key in self.keys.items()}
        all_keys = "".join(memory.records)
        is_code = name != key or any(map(str.isdigit, all_keys))
        names = tuple(dict.fromkeys(slots.values()))
        settings, self._reader = _reader(names, slots.get(key) if is_code else None, all_keys.isdigit(), language)
        self.frames = self._filled(FrameStore().with_slots(settings.frame_slots))

    def read(self, text: str, intent: FrameIntent) -> Reading:
        return self._reader.read(self.frames, Message(intent.name, text=text), intent, Context())

    def resolve(self, reference: Reference, intent: FrameIntent) -> Prediction:
        return resolve(reference, Scene(self.frames, intent, list(self.keys), frozenset([0])))

    def holding(self, text: str) -> list[tuple[int, str]]:
        """Each item and slot whose whole value this is."""
        said = values.key(text)
        return [(idx, slot) for idx, own in self.values.items() for slot in own if values.key(own[slot]) == said]

    def named_with(self, word: str) -> list[int]:
        names = {idx: values.show(own.get(self._name_slot, "")) for idx, own in self.values.items()}
        return [idx for idx, name in names.items() if values.fold(word) in values.words_of(name)]

    def _filled(self, store: FrameStore) -> FrameStore:
        return store.apply(
            *(FrameCreated(own, offered_in=0) for own in self.values.values()),
            *(ListChanged(tuple(map(self.positions.get, each))) for each in self.memory.lists),
            FocusChanged(tuple(self.positions[key] for key in self.memory.it)),
        )


def _slots_for(items: Sequence[Values], name: str | None) -> dict[str, str]:
    """Each field's slot. The reader finds names in a slot that is called so."""
    slots = {field: slot_name(field) for item in items for field in item}
    if name in slots and "name" not in slots.values():
        slots[name] += "_name"
    return slots


@lru_cache(maxsize=64)
def _reader(names: tuple[str, ...], key: str | None, hides_key: bool, language: str) -> tuple[Settings, Reader]:
    """A `key` matches exactly or not at all. One that is a number is hidden, or "under 100" might be about it."""
    slots = {name: Slot(name, identifies=not (hides_key and name == key)) for name in names}
    settings = Settings(slots, {}, _words(language), key=(key,) if key else ())
    return settings, Reader(settings)


@lru_cache
def _words(language: str) -> WordLists:
    return WordLists(dict(built_in(language)))
