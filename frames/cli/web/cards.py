"""The frames as cards, in groups: the list, each collection, and the others."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...model.frame import Frame
from ...model.labels import name_of
from ...model.settings import Settings
from ...model.store import FrameStore
from ...model.values import show
from ..terminal import is_prose


class Value(NamedTuple):
    slot: str
    text: str
    is_changed: bool
    is_default: bool
    is_prose: bool


class Card(NamedTuple):
    idx: int
    name: str
    number: int | None
    """What an ordinal says to mean this card."""
    values: list[Value]
    marks: list[str]


class Group(NamedTuple):
    title: str
    cards: list[Card]
    is_collection: bool = False


class Cards:
    """A store's cards. What differs from `before` is marked."""

    def __init__(self, store: FrameStore, before: FrameStore, settings: Settings) -> None:
        self._store, self._before, self._settings = store, before, settings
        self._prose = {slot for slot in store.slots if any(map(is_prose, store.column(slot)))}

    def groups(self) -> Iterator[Group]:
        outside = self._store.collection(None)
        numbers = self._numbers(None)
        if numbers:
            yield Group("The list", self._cards((self._store[idx] for idx in numbers), numbers))
        for name in self._settings.collections:
            yield Group(name, self._cards(self._store.collection(name), self._numbers(name)), is_collection=True)
        if others := [
            frame for frame in reversed(outside) if frame.idx not in numbers and self._is_worth_a_card(frame)
        ]:
            yield Group("Other frames" if numbers else "Frames", self._cards(others, {}))

    def _is_worth_a_card(self, frame: Frame) -> bool:
        return not frame.is_empty or frame.idx == self._store.current_idx

    def _numbers(self, collection: str | None) -> dict[int, int]:
        numbered = enumerate(self._store.within(collection).numbered, start=1)
        return {
            idx: number for number, idx in numbered if idx is not None and self._store[idx].collection == collection
        }

    def _cards(self, frames: Iterable[Frame], numbers: dict[int, int]) -> list[Card]:
        return [self._card(frame, numbers.get(frame.idx)) for frame in frames]

    def _card(self, frame: Frame, number: int | None) -> Card:
        store, earlier = self._store, self._before.by_id(frame.id)
        values = [
            Value(
                slot,
                show(value),
                earlier is not None and earlier.peek(slot) != value,
                not frame.is_set(slot),
                slot in self._prose,
            )
            for slot, value in frame.items()
        ]
        marks = {
            "active": frame.idx == store.current_idx,
            "it": frame.idx in (store.focus or [store.current_idx]),
            "referred": frame.idx in store.refs,
            "new": earlier is None,
        }
        return Card(
            frame.idx, card_name(self._settings, frame), number, values, [mark for mark in marks if marks[mark]]
        )


def card_name(settings: Settings, frame: Frame) -> str:
    return "An empty frame" if frame.is_empty else name_of(settings, frame)
