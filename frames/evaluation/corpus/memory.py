"""The store that a policy sees at each turn: the annotators' frames, or the tracker's own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...engine.attention import after_meaning, after_showing
from ...engine.policy import FramePolicy
from ...model.events import FrameCreated, FrameReferenced, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.message import remembered
from ...model.store import FrameStore
from .adapter import Adapter, Outcome
from .dialogues import CorpusTurn, Labels

NO_FRAME = -1
"""Stands for a frame of the tracker's own that the annotators never made."""


class GoldMemory:
    """One dialogue so far. A turn's labels come in only after it has been predicted."""

    keeps_own_frames = False

    def __init__(self, adapter: Adapter) -> None:
        self.store = adapter.tracker(FramePolicy()).start()
        self._adapter = adapter
        self._labelled: tuple[Mapping[str, Any], ...] = ({},)
        self._ids = {0: 0}  # the id in the store of each of the annotators' frames

    def labelled_as(self, id: int) -> int:
        """The annotators' frame for one in the store, or for one that this turn adds."""
        if id >= self.store.next_id:
            return len(self._labelled)
        return next((idx for idx, own in self._ids.items() if own == id), NO_FRAME)

    def take(self, turn: CorpusTurn, outcome: Outcome | None = None) -> None:
        """Move on past a turn. `outcome` is what the tracker made of it."""
        said = outcome.heard if outcome and self.keeps_own_frames else turn.said
        history = remembered(self.store.history, self._adapter.messages.remembered(said, turn.by_user))
        if turn.by_user:
            self._user_said(turn.labels, outcome)
        else:
            self._wizard_said(turn.labels)
        may_ask = self._adapter.conventions and not turn.by_user
        requests = (act for act in turn.said.acts if act.name == "request" and may_ask)
        requested = next((name for act in requests for name, _ in act.slots if name in self.store.slots), None)
        self.store = self.store.with_dialogue(history=history, requested_slot=requested)
        self._labelled = turn.labels.frames

    def _user_said(self, labels: Labels, outcome: Outcome | None) -> None:
        before = self.store
        self._copy_frames(labels, range(len(labels.frames)), offered=False)
        store = self.store.apply(FrameSwitched(labels.active))
        if labels.active != before.current_idx:
            store = store.apply(*after_meaning(store, [labels.active], new_wish=len(store) > len(before)))
        elif len(labels.mentioned) > 1:
            store = _talked_about(store, labels.mentioned)
        self.store = store

    def _wizard_said(self, labels: Labels) -> None:
        count = len(self.store)
        self._copy_frames(labels, self._wizard_frames(labels), offered=True)
        if not self.keeps_own_frames and labels.active != self.store.current_idx:
            self.store = self.store.apply(FrameSwitched(labels.active))
        store, conventions = self.store, self._adapter.conventions
        known = (store.by_id(self._ids.get(idx, NO_FRAME)) for idx in labels.mentioned)
        mentioned = tuple(frame.idx for frame in known if frame is not None)
        if offers := tuple(idx for idx in range(count, len(store)) if not (conventions and _is_heading(store, idx))):
            self.store = store.apply(*after_showing(offers)) if offers else store
        elif conventions and mentioned and mentioned != (store.current_idx,):
            self.store = _talked_about(store, mentioned)

    def _wizard_frames(self, labels: Labels) -> Iterable[int]:
        """The frames that the wizard may add or change."""
        return range(len(labels.frames))

    def _copy_frames(self, labels: Labels, positions: Iterable[int], offered: bool) -> None:
        values = self._adapter.messages.values
        for idx in positions:
            if idx >= len(self._labelled):
                self._ids[idx] = self.store.next_id
                parent = self.store.current.id if offered else None
                self.store = self.store.apply(FrameCreated(values(labels.frames[idx].items()), offered_in=parent))
            elif labels.frames[idx] is not self._labelled[idx]:
                old, new = values(self._labelled[idx].items()), values(labels.frames[idx].items())
                changes = {name: new.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}
                if (frame := self.store.by_id(self._ids[idx])) is not None:
                    self.store = self.store.apply(FrameUpdated(frame.idx, changes))


class OwnMemory(GoldMemory):
    """The tracker's own frames. Only the wizard's offers, and what the wizard adds to them, are given.

    A frame that the tracker creates stands for the one that the annotators created on the same turn, if any.
    """

    keeps_own_frames = True

    def __init__(self, adapter: Adapter) -> None:
        super().__init__(adapter)
        self._offers: list[int] = []

    def _user_said(self, labels: Labels, outcome: Outcome | None) -> None:
        if outcome is not None:
            if len(labels.frames) > len(self._labelled) and outcome.active >= self.store.next_id:
                self._ids[len(self._labelled)] = outcome.active
            self.store = outcome.store

    def _wizard_frames(self, labels: Labels) -> Iterable[int]:
        self._offers += range(len(self._labelled), len(labels.frames))
        return self._offers


def _is_heading(store: FrameStore, idx: int) -> bool:
    """ "The Palm, in economy or business" is labelled as three offers. The first only heads the other two."""
    return idx + 1 < len(store) and store[idx].given.items() < store[idx + 1].given.items()


def _talked_about(store: FrameStore, positions: tuple[int, ...]) -> FrameStore:
    return store.apply(*map(FrameReferenced, positions), *after_meaning(store, positions), ReferencesCleared())
