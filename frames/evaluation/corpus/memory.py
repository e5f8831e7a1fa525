"""The store that a policy sees at each turn: the annotators' frames, or the tracker's own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...events import FrameSwitched, FrameUpdated
from ...message import HISTORY_TURNS
from ...message import Turn as Said
from ...store import FrameStore
from .adapter import Adapter, Outcome
from .dialogues import Labels, Turn, Utterance


class Memory:
    """One dialogue so far. A turn's labels come in only after it has been predicted."""

    def __init__(self, adapter: Adapter) -> None:
        self.store = adapter.start()
        self._adapter = adapter
        self._labelled: tuple[Mapping[str, Any], ...] = ({},)
        self._position: dict[int, int] = {0: 0}  # from the annotators' frames to the ids in the store

    def labelled_as(self, id: int) -> int | None:
        """The annotators' frame for one in the store, or for the new one."""
        return min(id, len(self._labelled))

    def user_said(self, turn: Turn, outcome: Outcome | None) -> None:
        before, labels = self.store, turn.labels
        self._copy_frames(labels, range(len(labels.frames)), offered=False)
        store = self.store.apply(FrameSwitched(labels.active))
        others = tuple(idx for idx in labels.mentioned if idx != labels.active)
        if labels.active != before.current_idx:
            store = store._with(focus=(), listed=() if len(store) > len(before) else store.listed)
        elif len(labels.mentioned) > 1 and others:
            store = _talked_about(store, labels.mentioned)
        self.store = self._heard(store, turn.said)

    def wizard_said(self, turn: Turn) -> None:
        count = len(self.store)
        self._copy_frames(turn.labels, self._given_by_wizard(turn.labels), offered=True)
        store = self._after_wizard(turn.labels)
        known = (store.by_id(self._position.get(idx, -1)) for idx in turn.labels.mentioned)
        mentioned = tuple(frame.idx for frame in known if frame is not None)
        if offers := tuple(range(count, len(store))):
            store = store._with(listed=offers, focus=offers)
        elif self._adapter.conventions and mentioned and mentioned != (store.current_idx,):
            store = _talked_about(store, mentioned)
        asked = (name for act in turn.said.acts if act.name == "request" for name, _ in act.slots)
        requested = next(asked, None) if self._adapter.conventions else None
        self.store = _remembering(store, Said("bot", turn.said.text))._with(requested_slot=requested)

    def _given_by_wizard(self, labels: Labels) -> Iterable[int]:
        return range(len(labels.frames))

    def _after_wizard(self, labels: Labels) -> FrameStore:
        moved = labels.active != self.store.current_idx
        return self.store.apply(FrameSwitched(labels.active)) if moved else self.store

    def _heard(self, store: FrameStore, said: Utterance) -> FrameStore:
        message = self._adapter.move(said)
        turn = Said("user", said.text, message.intent, message.entities) if message else Said("user", said.text)
        return _remembering(store, turn)._with(requested_slot=None)

    def _copy_frames(self, labels: Labels, positions: Iterable[int], offered: bool) -> None:
        for idx in positions:
            if idx >= len(self._labelled):
                self._position[idx] = self.store._next_id
                values = self._adapter.values(labels.frames[idx].items())
                self.store = self.store._create(values, self.store.current.id if offered else None)
            elif labels.frames[idx] is not self._labelled[idx]:
                old, new = (self._adapter.values(each[idx].items()) for each in (self._labelled, labels.frames))
                changes = {name: new.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}
                if (frame := self.store.by_id(self._position[idx])) is not None:
                    self.store = self.store.apply(FrameUpdated(frame.idx, changes))
        self._labelled = labels.frames


class OwnMemory(Memory):
    """The tracker's own frames. Only the wizard's offers, and what the wizard adds to them, are given.

    A frame that the tracker creates stands for the one that the annotators created on the same turn, if any.
    """

    def __init__(self, adapter: Adapter) -> None:
        super().__init__(adapter)
        self._offers: list[int] = []

    def labelled_as(self, id: int) -> int | None:
        if id >= self.store._next_id:
            return len(self._labelled)
        return next((idx for idx, own in self._position.items() if own == id), None)

    def user_said(self, turn: Turn, outcome: Outcome | None) -> None:
        assert outcome is not None
        if len(turn.labels.frames) > len(self._labelled) and outcome.active >= self.store._next_id:
            self._position[len(self._labelled)] = outcome.active
        self._labelled = turn.labels.frames
        self.store = self._heard(outcome.store._with(history=self.store.history), turn.said)

    def _given_by_wizard(self, labels: Labels) -> Iterable[int]:
        self._offers += range(len(self._labelled), len(labels.frames))
        return self._offers

    def _after_wizard(self, labels: Labels) -> FrameStore:
        return self.store


def _talked_about(store: FrameStore, positions: tuple[int, ...]) -> FrameStore:
    return store._with(focus=positions, used=(*(idx for idx in store.used if idx not in positions), *positions))


def _remembering(store: FrameStore, turn: Said) -> FrameStore:
    return store._with(history=(*store.history[1 - HISTORY_TURNS :], turn))
