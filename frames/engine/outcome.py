"""Gathering the events that follow from a message's decisions."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.item import Item
from ..model.errors import InputError, brief
from ..model.events import FrameCreated, FrameEvent
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from .attention import after_meaning
from .counting import with_counts
from .effects import events_for, joined
from .policy import FramePolicy, call, policy_error
from .scopes import is_wish

_HOOK = "on_frame_ref_identified"


class Outcome:
    def __init__(self, settings: Settings, policy: FramePolicy, store: FrameStore, intent: FrameIntent) -> None:
        self.settings, self.policy, self.store, self.intent = settings, policy, store, intent
        self.events: list[FrameEvent] = []
        self.meant: list[int] = []  # frame ids, which stay valid while positions close up
        self._copied: list[int] = []
        self.created = self._ends_list = False

    def taken(self) -> frozenset[int]:
        """The frames that earlier items meant, which no later one can mean too."""
        return frozenset(self.store.positions(self.meant + self._copied))

    async def take(self, chosen: Sequence[int], item: Item) -> None:
        frames, intent = self.store, self.intent
        is_usual = type(self.policy).on_frame_ref_identified is FramePolicy.on_frame_ref_identified
        removes, count = intent.on_frame_ref_identified == "remove", len(frames.frames)
        if (
            is_usual
            and len(chosen) > 1
            and max(chosen) < count
            and (removes or intent.on_frame_ref_identified == "populate")
        ):
            # One frame's removal or reference does not depend on another's, and applying them together is linear.
            order = sorted(chosen, reverse=True) if removes else chosen
            self._apply([event for idx in order for event in events_for(frames, idx, item, intent)], item)
            self.meant += [frames[idx].id for idx in chosen]
            return
        for idx in chosen:
            now = self.store
            if now is not frames:
                idx = len(now) if idx == count else next(iter(now.positions([frames[idx].id])), -1)
                if idx < 0:
                    continue
            # Where the policy decides, going to another frame is a reference, which overwrites nothing.
            goes_back = intent.policy_decides and idx not in (now.current_idx, len(now))
            said = item.but(mentioned=True) if goes_back else item
            if is_usual:
                self._note(now, idx, said, events_for(now, idx, said, intent))
                continue
            events = await call(self.policy, _HOOK, now, now.current_idx, said, idx, intent)
            try:
                if not isinstance(events, (list, tuple)):
                    raise InputError(f"it returned {brief(events)}, not a list of frame events")
                self._note(now, idx, said, events)
            except InputError as error:
                raise policy_error(self.policy, f"failed in {_HOOK}: {str(error).rstrip('.')}") from error

    def finish(self, last: Item, named_several: bool) -> Item | None:
        """Move the list and "it" on. Returns what the last item has stated for the active frame, if anything."""
        if not self.meant:
            return None
        meant = self.store.positions(dict.fromkeys(self.meant))
        if events := after_meaning(self.store, meant, named_several=named_several, new_wish=self._ends_list):
            self.store = self.store.apply(*events)
            self.events += events
        if meant[-1:] != (self.store.current_idx,):
            return None
        return joined(last, last.changes) if is_wish(self.intent, last) else last.changes

    def _apply(self, events: Sequence[FrameEvent], item: Item) -> None:
        if self.settings.collections:
            events = with_counts(self.settings, self.store, events, item.changes or {})
        self.store = self.store.apply(*events)
        self.events += events

    def _note(self, before: FrameStore, idx: int, item: Item, events: Sequence[FrameEvent]) -> None:
        """Apply one frame's events, and note which frame the item has come to mean."""
        intent, is_new = self.intent, idx == len(before.frames)
        if events:
            self._apply(events, item)
        if intent.into and not is_new:
            self._copied.append(before[idx].id)
        if not [event for event in events if isinstance(event, FrameCreated)]:
            self.meant += () if is_new else [before.frames[idx].id]
        elif self.store.next_id == before.next_id:  # a line's count was raised in place of a new line
            self.meant.append(self.store[getattr(self.events[-1], "idx", self.store.current_idx)].id)
        else:
            self.created = True
            self._ends_list |= is_wish(intent, item) or (is_new and intent.states_wishes)
            self.meant.append(self.store.next_id - 1)
