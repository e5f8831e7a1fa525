"""One turn of the bot: it sets slots, edits frames, makes offers, shows a list, asks for a slot, and speaks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..model import limits
from ..model.errors import InputError, ReadOnlyError, brief, suggest
from ..model.events import (
    FocusChanged,
    FrameCreated,
    FrameEvent,
    FrameOfferedAgain,
    FrameRemoved,
    FrameSwitched,
    FrameUpdated,
)
from ..model.message import Turn, remembered
from ..model.settings import REF_SLOT, REQUESTED_SLOT, Settings
from ..model.store import FrameStore
from ..model.values import checked_slots, key
from .attention import after_meaning, after_showing
from .catalogue import changed_frames, defaults_for
from .counting import counted
from .effects import carried_over, set_slots
from .eviction import evictions
from .scopes import search_behind
from .step import Step

Edit = FrameUpdated | FrameSwitched | FrameRemoved


class BotTurn:
    def __init__(self, settings: Settings, store: FrameStore) -> None:
        self._settings, self._before, self._store = settings, store, store
        self._events: list[FrameEvent] = []
        self._dialogue: dict[str, Any] = {}

    def set(self, values: Mapping[str, Any], ask: str | None) -> None:
        values, slots = checked_slots(values), self._settings.slots
        if REQUESTED_SLOT in values or ask is not None:
            requested = values.pop(REQUESTED_SLOT, None)
            ask = ask or requested
            form = next((name for name, form in self._settings.forms.items() if ask in form.required_slots), None)
            self._dialogue.update(requested_slot=ask, active_form=form)
        for name in values if ask is None else (*values, ask):
            if name == REF_SLOT and name not in slots:
                raise ReadOnlyError("The bot cannot set 'ref'. Only the user's messages refer to frames.")
            if name not in slots:
                raise InputError(f"The domain has no slot '{name}'. {suggest(name, slots)}")
        shared = {name: slots[name].stored(value) for name, value in values.items() if not slots[name].in_frame}
        self._dialogue["shared"] = {**self._store.dialogue.shared, **shared}
        self._apply(set_slots(self._store, {name: value for name, value in values.items() if name not in shared}))

    def edit(self, edits: Sequence[Edit]) -> None:
        for edit in edits:
            if not isinstance(edit, Edit):
                raise InputError(f"{brief(edit)} is not an edit. Give FrameUpdated, FrameSwitched or FrameRemoved.")
        self._apply(edits)
        if any(isinstance(edit, FrameSwitched) for edit in edits):
            self._apply(after_meaning(self._store, [self._store.current_idx]))

    def clear(self, name: str) -> None:
        self._apply([FrameRemoved(idx) for idx in reversed(self._members(name))])

    def add(self, name: str, lines: Iterable[Mapping[str, Any]]) -> None:
        """Add frames to a collection. They become its "it", but the active frame stays."""
        self._members(name)
        own = self._store.slots.of(name)
        inherited = {n: v for n, v in carried_over(self._store.current, self._store).items() if n in own}
        added: dict[int, None] = {}
        for values in lines:
            created = FrameCreated(inherited | checked_slots(values), into=name)
            raised = counted(self._settings, self._store, created)
            if not raised and len(self._members(name)) >= limits.COLLECTION_FRAMES:
                raise InputError(f"'{name}' is full: it holds at most {limits.COLLECTION_FRAMES} frames. Remove some.")
            added[raised.idx if raised else len(self._store)] = None
            self._apply([raised or created])
            self._apply(defaults_for(self._settings, self._store[-1:]))
        self._apply([FocusChanged(tuple(added), aside=True)] if added else [])

    def offer(self, offers: Sequence[Mapping[str, Any]], start: int) -> None:
        """With a `key`, an item that was offered before keeps its frame."""
        store, names = self._store, self._settings.key
        known = {self._key(frame.given): frame.idx for frame in store.collection(None) if names and frame.is_offer}
        known.pop(None, None)
        offers = [checked_slots(offer) for offer in offers]
        parent = store.current
        if parent.collection or parent.idx in [known.get(self._key(offer)) for offer in offers if known]:
            search = search_behind(store, parent)
            parent = store.within(None).current if search is None else search
        inherited = carried_over(parent, store)
        outdated = {
            name: None for name, slot in store.slots.of(None).items() if slot.carry_over and slot.initial_value is None
        }

        events: list[FrameEvent] = []
        shown, count = [], len(store)
        for offer in offers:
            item = self._key(offer)
            if item in known:
                events.append(FrameUpdated(known[item], outdated | inherited | offer))
                events += [FrameOfferedAgain(known[item], parent.id)] * (known[item] != parent.idx)
                shown.append(known[item])
            else:
                events.append(FrameCreated(inherited | offer, offered_in=parent.id))
                known.update({item: count} if item else {})
                shown.append(count)
                count += 1
        self._apply(events)
        self.show(shown, start)

    def show(self, shown: str | Sequence[int], start: int) -> None:
        positions = self._members(shown) if isinstance(shown, str) else shown
        if type(start) is not int or not 1 <= start <= limits.LIST_NUMBERS - len(positions) + 1:
            raise InputError(
                f"A list's numbers run from 1 to {limits.LIST_NUMBERS:,}, so it cannot start at {start!r}."
            )
        self._apply(after_showing(positions, start))
        if start > 1 and len(positions) > 1:  # after a second page, "the cheapest" is that of both pages
            self._apply(after_showing(self._store.listed)[1:])

    def finish(self, say: str) -> Step:
        if self._settings.catalogue:
            self._apply(defaults_for(self._settings, (new for _, new in changed_frames(self._before, self._store))))
        self._apply(evictions(self._store, self._before, self._settings.max_frames))
        if say:
            self._dialogue["history"] = remembered(self._store.history, Turn("bot", say))
        store = self._store.with_dialogue(**self._dialogue)
        return Step(store, tuple(self._events), note="The bot's turn: no frame is looked for.")

    def _apply(self, events: Sequence[FrameEvent]) -> None:
        self._store = self._store.apply(*events)
        self._events += events

    def _key(self, values: Mapping[str, Any]) -> tuple[Any, ...] | None:
        """Text is compared as it is written, since "007" and "7" may be two products."""
        parts = [values.get(name) for name in self._settings.key]
        return None if None in parts or not parts else tuple(p if isinstance(p, str) else key(p) for p in parts)

    def _members(self, name: str) -> list[int]:
        if name not in self._settings.collections:
            raise InputError(f"The domain has no collection {brief(name)}. {suggest(name, self._settings.collections)}")
        return [frame.idx for frame in self._store.collection(name)]
