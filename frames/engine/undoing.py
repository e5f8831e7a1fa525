"""Noting what a message changed, and taking it back: for a backend that refuses it, or a user who says "undo that"."""

from __future__ import annotations

from ..model.events import FocusChanged, FrameEvent, FrameRemoved, FrameRestored, FrameSwitched
from ..model.frame import Frame
from ..model.last_change import Edited, LastChange, Removed
from ..model.message import Message
from ..model.settings import Settings
from ..model.store import FrameStore
from .catalogue import changed_frames, defaults_for
from .step import Result

_EDITS = ("copy", "remove", "update", "undo")


def undo(settings: Settings, store: FrameStore, message: Message) -> Result:
    """The whole result of a message that says "undo that". With nothing to undo, it is a miss."""
    change = store.dialogue.last_change
    if change is None or not change.can_undo:
        return Result(store, [], "no_match", [], message, "There is no change to undo.")
    events = taking_back(settings, store, change)
    return Result(store.apply(*events), events, "matched", [], message, "The last change is undone.", is_undo=True)


def taking_back(settings: Settings, store: FrameStore, change: LastChange) -> list[FrameEvent]:
    """Only what the message changed goes back, so a price that the bot has set since stays."""
    events: list[FrameEvent] = [
        FrameRestored(edit.id, edit.undone(frame.given), frame.origin)
        for edit in change.edited
        if (frame := store.by_id(edit.id)) is not None
    ]
    in_list_order = sorted(change.removed, key=lambda line: line.number or 0)
    events += [FrameRestored(line.id, dict(line.values), line.origin, line.number) for line in in_list_order]
    events += map(FrameRemoved, sorted(store.apply(*events).positions(change.added), reverse=True))
    after = store.apply(*events)
    events += defaults_for(settings, (frame for _, frame in changed_frames(store, after)))
    return [*events, *map(FrameSwitched, after.positions([change.active])), FocusChanged(after.positions(change.focus))]


def last_change(settings: Settings, before: FrameStore, result: Result) -> LastChange | None:
    """What there is to take back after a message: its own change, or an earlier one if it only looked or chatted.

    A search or a failed edit leaves nothing, since "undo that" would then mean it and not the change before it.
    """
    intent, after, earlier = settings.intent(result.message.intent), result.store, before.dialogue.last_change
    edits = result.is_undo or (intent.can_contain_frame_ref and intent.on_frame_ref_identified in _EDITS)
    if not (edits or earlier or after.has_collections):
        return None
    pairs = list(changed_frames(before, after))
    gone = [frame for frame in before if after.by_id(frame.id) is None] if after.frames is not before.frames else []
    if edits or any(frame.collection for frame in (*gone, *(new for _, new in pairs))):
        if not (pairs or gone):
            return nothing_added(before) if intent.into and after.has_collections else None
        return _noted(before, pairs, gone)._replace(can_undo=not result.is_undo)
    if earlier is None or not earlier.can_undo or pairs or gone or result.pending:
        return None
    return earlier._replace(is_latest=False)


def nothing_added(store: FrameStore) -> LastChange:
    """The trace of an add that missed or was refused, after which "it" need not be the last line."""
    return _noted(store, [], [])._replace(can_undo=False)


def _noted(before: FrameStore, pairs: list[tuple[Frame | None, Frame]], gone: list[Frame]) -> LastChange:
    lists = [before.within(name).numbered for name in {frame.collection for frame in gone}]
    numbers = {idx: number for shown in lists for number, idx in enumerate(shown, 1)}
    return LastChange(
        added=tuple(new.id for old, new in pairs if old is None),
        edited=tuple(_edited(old, new) for old, new in pairs if old is not None),
        removed=tuple(Removed(f.id, dict(f.given), f.origin, dict(f.defaults), numbers.get(f.idx)) for f in gone),
        active=before.current.id,
        focus=tuple(before[idx].id for idx in before.focus),
    )


def _edited(old: Frame, new: Frame) -> Edited:
    values = {name: value for name, value in old.given.items() if new.given.get(name, ...) != value}
    return Edited(old.id, values, tuple(name for name in new.given if name not in old.given), dict(old.defaults))
