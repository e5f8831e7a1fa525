"""Gathering the events that follow from a message's decisions."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.item import Item
from ..model.errors import InputError, brief
from ..model.events import FrameCreated, FrameEvent, FrameRestored, FrameSwitched, FrameUpdated
from ..model.frame import Frame, Origin
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from .attention import after_meaning
from .counting import with_counts
from .edits import as_it_was, like_its_last_line, swapped_portion, with_options_of
from .effects import events_for, joined
from .policy import FramePolicy, call, policy_error
from .scopes import is_wish

_HOOK = "on_frame_ref_identified"


class Outcome:
    def __init__(self, settings: Settings, policy: FramePolicy, store: FrameStore) -> None:
        self.settings, self.policy, self.store = settings, policy, store
        self.events: list[FrameEvent] = []
        self.meant: list[int] = []  # frame ids, which stay valid while positions close up
        self._copied: list[int] = []
        self._older_lines: list[Frame] = []
        self._removed: list[Frame] = []
        self._swapped: tuple[Frame, Item] | None = None
        self.created = self._ends_list = False

    @property
    def taken(self) -> list[int]:
        """The frames that earlier items meant, which no later one can mean too."""
        return self.meant + self._copied

    @property
    def swapped_out(self) -> list[int]:
        """The offer of the line that is to be replaced."""
        source = self._swapped[0].origin.copied_from if self._swapped else None
        return [] if source is None else [source]

    async def take(self, frames: FrameStore, chosen: Sequence[int], item: Item, intent: FrameIntent) -> None:
        """`chosen` are positions in `frames`, the store that the item was decided on."""
        meant, action = (
            [frames.frames[idx] for idx in chosen if idx < len(frames.frames)],
            intent.on_frame_ref_identified,
        )
        if self.settings.collections:
            self._older_lines = [frame for frame in self.store.frames if frame.collection]
        if item._deed == "swap out":
            self._swapped = (meant[0], item) if meant else None
            return
        if item._deed == "swap in" and self._swapped and meant:
            self._swap(*self._swapped, meant[0], item, intent)
            return
        if action == "remove" and not item.changes:
            self._removed += meant
        if len(chosen) == len(meant) == 1 and item._count[1] == "more":
            item = like_its_last_line(frames, meant[0], item, intent)
        elif len(chosen) == len(meant) == 1 and item._is_put_back:
            item = as_it_was(frames, meant[0], item)
        await self._take_each(
            [frames.frames[idx].id if idx < len(frames.frames) else None for idx in chosen], item, intent
        )

    async def _take_each(self, ids: list[int | None], item: Item, intent: FrameIntent) -> None:
        """`None` is a new frame."""
        has_hook = type(self.policy).on_frame_ref_identified is not FramePolicy.on_frame_ref_identified
        if (
            len(ids) > 1
            and not has_hook
            and None not in ids
            and intent.on_frame_ref_identified in ("remove", "populate")
        ):
            self._take_together([id for id in ids if id is not None], item, intent)
            return
        for id in ids:
            now = self.store
            for idx in (len(now),) if id is None else now.positions([id]):
                # Where the policy decides, going to another frame is a reference, which overwrites nothing.
                goes_back = intent.policy_decides and idx not in (now.current_idx, len(now))
                said = item.but(mentioned=True) if goes_back else item
                if has_hook:
                    await self._take_by_hook(now, idx, said, intent)
                else:
                    self._note(now, idx, said, intent, events_for(now, idx, said, intent))

    def finish(self, intent: FrameIntent, last: Item, named_several: bool) -> Item | None:
        """Move the list and "it" on. Returns what the last item has stated for the active frame, if anything."""
        if not self.meant:
            return None
        meant = self.store.positions(dict.fromkeys(self.meant))
        if events := after_meaning(
            self.store, meant, removed=self._removed, named_several=named_several, new_wish=self._ends_list
        ):
            self.store = self.store.apply(*events)
            self.events += events
        if meant[-1:] != (self.store.current_idx,):
            return None
        return joined(last, last.changes) if is_wish(intent, last) else last.changes

    def _swap(self, line: Frame, going: Item, offer: Frame, item: Item, intent: FrameIntent) -> None:
        """The copy of the offer takes the line's place, or that of as many as the user said."""
        frames, said, item = self.store, item.changes, with_options_of(line, self.store, offer, item)
        if portion := swapped_portion(line, going):
            self._apply([FrameUpdated(line.idx, portion.own)], item)
            part = item.but(changes=joined(joined(item._written, portion.split_off), said))
            return self._note(self.store, offer.idx, part, intent, events_for(self.store, offer.idx, part, intent))
        copy, *_ = events_for(frames, offer.idx, item, intent)
        assert isinstance(copy, FrameCreated)
        origin = Origin(collection=line.collection, copied_from=offer.id)
        self._apply([FrameRestored(line.id, copy.slots, origin), FrameSwitched(line.idx)], item)
        return self.meant.append(line.id)

    def _take_together(self, ids: list[int], item: Item, intent: FrameIntent) -> None:
        """One frame's removal or reference does not depend on another's, and applying them together is linear."""
        frames, positions = self.store, self.store.positions(ids)
        order = sorted(positions, reverse=True) if intent.on_frame_ref_identified == "remove" else positions
        self._apply([event for idx in order for event in events_for(frames, idx, item, intent)], item)
        self.meant += ids

    async def _take_by_hook(self, frames: FrameStore, idx: int, item: Item, intent: FrameIntent) -> None:
        events = await call(self.policy, _HOOK, frames, frames.current_idx, item, idx, intent)
        try:
            if not isinstance(events, (list, tuple)):
                raise InputError(f"it returned {brief(events)}, not a list of frame events")
            self._note(frames, idx, item, intent, events)
        except InputError as error:
            raise policy_error(self.policy, f"failed in {_HOOK}: {str(error).rstrip('.')}") from error

    def _apply(self, events: Sequence[FrameEvent], item: Item) -> None:
        if self.settings.collections:
            events = with_counts(self.settings, self.store, events, item.changes or {}, self._older_lines)
        self.store = self.store.apply(*events)
        self.events += events

    def _note(
        self, before: FrameStore, idx: int, item: Item, intent: FrameIntent, events: Sequence[FrameEvent]
    ) -> None:
        """Apply one frame's events, and note which frame the item has come to mean."""
        is_new = idx == len(before.frames)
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
