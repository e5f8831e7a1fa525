"""One turn of the bot: it sets slots, edits frames, makes offers, shows a list, asks for a slot, and speaks."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from ..model import limits
from ..model.errors import InputError, ReadOnlyError, brief, suggest
from ..model.events import (
    FocusChanged,
    FrameCreated,
    FrameEvent,
    FrameOfferedAgain,
    FrameRemoved,
    FrameRestored,
    FrameSwitched,
    FrameUpdated,
)
from ..model.frame import Frame
from ..model.message import Turn, remembered
from ..model.settings import REF_SLOT, REQUESTED_SLOT, Settings
from ..model.store import FrameStore
from ..model.values import checked_slots
from .attention import after_meaning, after_showing
from .catalogue import changed_frames, defaults_for
from .counting import Tally
from .effects import carried_over, set_slots
from .eviction import evictions
from .keys import key_of
from .step import Refusal, Status, Step
from .undoing import nothing_added, taking_back

Edit = FrameUpdated | FrameSwitched | FrameRemoved


class BotTurn:
    def __init__(self, settings: Settings, store: FrameStore) -> None:
        self._settings, self._before, self._store = settings, store, store
        self._events: list[FrameEvent] = []
        self._refusal: Refusal | None = None

    def refuse(self, reason: str) -> None:
        """Take back all that the user's last message changed."""
        change = self._store.dialogue.last_change
        if change is not None and change.is_latest:
            self._apply(taking_back(self._settings, self._store, change))
        self._note(last_change=nothing_added(self._store))
        self._refusal = Refusal(reason)

    def set(self, values: Mapping[str, Any], ask: str | None) -> None:
        values, slots = checked_slots(values), self._settings.slots
        if REQUESTED_SLOT in values or ask is not None:
            requested = values.pop(REQUESTED_SLOT, None)
            ask = ask or requested
            form = next((name for name, form in self._settings.forms.items() if ask in form.required_slots), None)
            self._note(requested_slot=ask, active_form=form)
        for name in values if ask is None else (*values, ask):
            if name == REF_SLOT and name not in slots:
                raise ReadOnlyError("The bot cannot set 'ref'. Only the user's messages refer to frames.")
            if name not in slots:
                raise InputError(f"The domain has no slot '{name}'. {suggest(name, slots)}")
        shared = {name: slots[name].stored(value) for name, value in values.items() if not slots[name].in_frame}
        self._note(shared={**self._store.dialogue.shared, **shared})
        self._apply(set_slots(self._store, {name: value for name, value in values.items() if name not in shared}))

    def edit(self, edits: Sequence[Edit]) -> None:
        for edit in edits:
            if not isinstance(edit, Edit):
                raise InputError(f"{brief(edit)} is not an edit. Give FrameUpdated, FrameSwitched or FrameRemoved.")
        self._apply(edits)
        if any(isinstance(edit, FrameRemoved) for edit in edits):
            self._end_undo()
        if any(isinstance(edit, FrameSwitched) for edit in edits):
            self._apply(after_meaning(self._store, [self._store.current_idx]))

    def clear(self, name: str) -> None:
        self._apply([FrameRemoved(idx) for idx in reversed(self._members(name))])
        self._end_undo()

    def add(self, name: str, lines: Iterable[Mapping[str, Any]]) -> None:
        """Add frames to a collection. They become its "it", but the active frame stays."""
        held, own = self._members(name), self._store.slots.of(name)
        inherited = {n: v for n, v in carried_over(self._store.current, self._store).items() if n in own}
        events, added = self._adding(name, [inherited | checked_slots(values) for values in lines])
        if len(held) + sum(isinstance(e, FrameCreated) for e in events) > max(limits.COLLECTION_FRAMES, len(held)):
            raise InputError(f"'{name}' is full: it holds at most {limits.COLLECTION_FRAMES} frames. Remove some.")
        if added:
            self._apply([*events, FocusChanged(tuple(dict.fromkeys(added)), aside=True)])
            self._end_undo()

    def _adding(self, name: str, lines: list[dict[str, Any]]) -> tuple[list[FrameEvent], list[int]]:
        """The events, and the position of each line. An item that has a line already raises its count."""
        tally, end = Tally(self._settings, self._store, name), len(self._store)
        known: dict[Hashable, tuple[int, Mapping[str, Any]]] = {
            tally.item(line.given): (line.idx, line.given) for line in reversed(self._store.collection(name))
        }
        events: list[FrameEvent] = []
        added = []
        for line in lines:
            given = {slot: value for slot, value in line.items() if value is not None}
            item = tally.item(given)
            if item in known and (total := tally.total(known[item][1], given)):
                known[item] = known[item][0], total
                events.append(FrameUpdated(known[item][0], total))
            else:
                known[item], end = (end, given), end + 1
                events.append(FrameCreated(line, into=name))
            added.append(known[item][0])
        return events, added

    def offer(self, offers: Sequence[Mapping[str, Any]], start: int) -> None:
        """With a `key`, an item that was offered before keeps its frame."""
        settings, store = self._settings, self._store
        offers = [checked_slots(offer) for offer in offers]
        items = [key_of(settings, offer) for offer in offers]
        known = {key_of(settings, f.given): f.idx for f in store if f.is_offer} if any(items) else {}
        known.pop(None, None)
        parent = self._parent(is_offered_again=store.current_idx in map(known.get, items))
        inherited, outdated = carried_over(parent, store), self._outdated()

        events: list[FrameEvent] = []
        shown, count = [], len(store)
        for offer, item in zip(offers, items):
            if item in known:
                events += self._offered_again(known[item], outdated, inherited | offer, parent)
                shown.append(known[item])
            else:
                events.append(FrameCreated(inherited | offer, offered_in=parent.id))
                known.update({item: count} if item else {})
                shown.append(count)
                count += 1
        self._apply(events)
        if settings.key:
            supplied = {*store.dialogue.supplied, *(n for offer in offers for n, v in offer.items() if v is not None)}
            self._note(supplied=tuple(sorted(supplied.difference(settings.key))))
        self.show(shown, start)

    def _parent(self, is_offered_again: bool) -> Frame:
        """The frame that the offers are for: the active one, unless it is a line or one of the offers."""
        store = self._store
        if not (store.current.collection or is_offered_again):
            return store.current
        search = store.search_behind()
        return store.within(None).current if search is None else search

    def _outdated(self) -> list[str]:
        """The slots that an offer loses when it is made again: the backend's and the old search's, not the user's."""
        slots, supplied = self._store.slots.of(None), self._store.dialogue.supplied
        inherited = [name for name, slot in slots.items() if slot.carry_over and slot.initial_value is None]
        return inherited + [name for name, slot in slots.items() if slot.fixed or name in supplied]

    def _offered_again(self, idx: int, outdated: list[str], values: dict[str, Any], parent: Frame) -> list[FrameEvent]:
        events: list[FrameEvent] = []
        if idx < len(self._store):
            frame = self._store[idx]
            if lost := (frame.given.keys() & outdated) - values.keys():  # clearing would hide an initial value
                kept = {name: value for name, value in frame.given.items() if name not in lost}
                events.append(FrameRestored(frame.id, kept, frame.origin))
        events.append(FrameUpdated(idx, values))
        return events if idx == parent.idx else [*events, FrameOfferedAgain(idx, parent.id)]

    def show(self, shown: str | Sequence[int], start: int) -> None:
        positions = self._members(shown) if isinstance(shown, str) else shown
        if type(start) is not int or not 1 <= start <= limits.LIST_NUMBERS - len(positions) + 1:
            raise InputError(
                f"A list's numbers run from 1 to {limits.LIST_NUMBERS:,}, so it cannot start at {start!r}."
            )
        if positions or not isinstance(
            shown, str
        ):  # a search that found nothing ends the list, and an empty cart does not
            listing, focusing = after_showing(positions, start)
            self._apply([listing] if self._reads_back(positions) else [listing, focusing])
        if (change := self._store.dialogue.last_change) and positions:
            unlisted = tuple(line._replace(number=None) for line in change.removed)
            self._note(last_change=change._replace(removed=unlisted))
        if start > 1 and len(positions) > 1:  # after a second page, "the cheapest" is that of both pages
            self._apply(after_showing(self._store.listed)[1:])

    def _reads_back(self, positions: Sequence[int]) -> bool:
        """A cart that is read back after a line was edited leaves "it" with that line."""
        store = self._store
        meant = store._it
        changed = {after.idx for _, after in store.changes if after is not None and after.collection}
        is_edit = any(before is not None for before, _ in store.changes)
        return is_edit and changed.issuperset(meant) and changed.issubset(positions)

    def finish(self, say: str) -> Step:
        if self._settings.catalogue:
            self._apply(defaults_for(self._settings, (new for _, new in changed_frames(self._before, self._store))))
        self._apply(evictions(self._store, self._before, self._settings.max_frames))
        if say:
            self._note(history=remembered(self._store.history, Turn("bot", say)))
        note = "The bot's turn: no frame is looked for."
        status: Status = "refused" if self._refusal else "none"
        return Step(self._store, tuple(self._events), status, note=note, refusal=self._refusal)

    def _note(self, **dialogue: Any) -> None:
        self._store = self._store.with_dialogue(**dialogue)

    def _end_undo(self) -> None:
        """Once the bot has added or removed frames, as in placing the order, there is no going back."""
        if change := self._store.dialogue.last_change:
            self._note(last_change=change._replace(can_undo=False))

    def _apply(self, events: Sequence[FrameEvent]) -> None:
        self._store = self._store.apply(*events)
        self._events += events

    def _members(self, name: str) -> list[int]:
        if name not in self._settings.collections:
            raise InputError(f"The domain has no collection {brief(name)}. {suggest(name, self._settings.collections)}")
        return [frame.idx for frame in self._store.collection(name)]
