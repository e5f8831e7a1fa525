"""From a turn of the corpus to messages for the engine, and from its steps back to the corpus's answers.

Whatever is peculiar to the corpus's labelling is here, and is the same for every policy. Nothing that
predicts takes `Labels`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve, frozen

from ...domain.parser import load_settings
from ...engine.item import Item
from ...engine.policy import FramePolicy, Prediction, Request
from ...engine.step import Step
from ...engine.tracker import FrameTracker
from ...events import FrameEvent
from ...message import Entity, Message
from ...settings import MENTION_ENTITY, FrameIntent
from ...store import FrameStore
from ..training import Example
from .dialogues import Act, Labels, Targets, Utterance
from .spelling import is_vague, tidy

DOMAIN = Path(__file__).with_name("domain.yml")
INFORM, SWITCH, NEGATE, COMPARE, AFFIRM = "inform", "switch_frame", "negate", "request_compare", "affirm"


class Mention(NamedTuple):
    """A reference that does not change the active frame: one slot of an act, or (None) the act itself."""

    slot: int | None
    message: Message


@frozen
class Outcome:
    """What a tracker made of one turn, by frame id."""

    store: FrameStore
    active: int
    confidence: float
    """The probability that the policy gave to the frame that it made active."""
    targets: tuple[Targets, ...]


class Adapter:
    """Without `conventions`, values stay as typed and only the task's own rules apply."""

    def __init__(self, conventions: bool = True) -> None:
        self.conventions = conventions
        self.settings = load_settings(DOMAIN)

    def tracker(self, policy: FramePolicy) -> FrameTracker:
        return FrameTracker(self.settings, _SwitchLeaves(policy) if self.conventions else policy)

    def start(self) -> FrameStore:
        return self.tracker(FramePolicy()).start()

    def values(self, slots: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        """The frame slots' values. Of two for one slot the last counts, as a turn makes at most one frame."""
        known = self.settings.frame_slots
        given = ((name, value) for name, value in slots if name in known and value is not None)
        return {name: tidy(name, value) if self.conventions else value for name, value in given}

    def move(self, said: Utterance) -> Message | None:
        """The message that decides which frame is active after the turn."""
        for intent in (SWITCH, INFORM):
            if acts := [act for act in said.acts if act.name == intent]:
                return self._message(intent, [slot for act in acts for slot in act.slots], said.text)
        return None

    def mentions(self, act: Act, text: str) -> list[Mention]:
        if not self.conventions:
            return [Mention(None, self._message(COMPARE, act.slots, text))] if act.name == COMPARE else []
        if act.name == NEGATE:
            whole = self._message(NEGATE, act.slots, text)
            return [Mention(0 if act.slots else None, whole)]
        if act.name != COMPARE:
            return []
        alone = [Mention(at, self._message(COMPARE, [slot], "")) for at, slot in enumerate(act.slots)]
        everything = Message(COMPARE, [Entity(MENTION_ENTITY, "all of them")], text)
        return [*(mention for mention in alone if mention.message.entities), Mention(None, everything)]

    def _message(self, intent: str, slots: Iterable[tuple[str, Any]], text: str) -> Message:
        values = self.values(slots).items()
        as_words = self.conventions and intent != INFORM  # "cheaper" is read from the text, as a pointer
        return Message(intent, [Entity(n, value) for n, value in values if not (as_words and is_vague(n, value))], text)

    def predict(self, tracker: FrameTracker, store: FrameStore, said: Utterance) -> Outcome:
        move = self.move(said)
        step = tracker.step(store, move) if move else Step(store)
        active = step.store.current.id
        targets = tuple(self._targets(tracker, store, act, said.text, active) for act in said.acts)
        return Outcome(step.store, active, _confidence(step), targets)

    def _targets(self, tracker: FrameTracker, store: FrameStore, act: Act, text: str, active: int) -> Targets:
        slots, frames = [active] * len(act.slots), [active]
        if act.name == SWITCH and act.slots:
            frames = []
        elif act.name == AFFIRM and self.conventions:
            slots, frames = [store.current.id] * len(slots), [] if slots else [active]
        elif act.name == INFORM and self.conventions:
            for at, (name, value) in enumerate(act.slots):
                if value is None:
                    slots[at], frames = _origin(store, name), []
        for slot, message in self.mentions(act, text):
            if slot is None and not frames:
                break
            after = tracker.step(store, message).store
            meant = [after[idx].id for idx in after.refs]
            if not self.conventions:
                frames = meant or [active]
                slots = frames[:1] * len(slots)
            elif act.name == NEGATE and slot is not None:
                slots, frames = (meant or [active])[:1] * len(slots), []
            elif meant and slot is not None:
                slots[slot], frames = meant[0], []
            elif meant:
                frames = meant
        return Targets(tuple(slots), frozenset(frames))

    def examples(self, store: FrameStore, said: Utterance, labels: Labels) -> Iterator[Example]:
        """The requests that `predict` would make, each with the annotators' answer."""
        if move := self.move(said):
            yield Example(self._request(store, move), (min(labels.active, len(store)),))
        for act, targets in zip(said.acts, labels.targets):
            for slot, message in self.mentions(act, said.text):
                meant = sorted(targets.frames) if slot is None else [targets.slots[slot]]
                if slot is not None and act.name == COMPARE and targets.frames and meant == [labels.active]:
                    meant = []  # the value names no frame: it is what the frames are compared by
                elif not meant:
                    continue
                yield Example(self._request(store, message), tuple(idx for idx in meant if idx < len(store)))

    def _request(self, store: FrameStore, message: Message) -> Request:
        listener = _Listener()
        self.tracker(listener).step(store, message)
        return listener.request


def _origin(store: FrameStore, slot: str) -> int:
    """The id of the frame where the active one's value was first given: what "the same budget" refers to."""
    value = store.current.get(slot)
    return next(frame.id for frame in store if frame.get(slot) == value) if value is not None else store.current.id


def _confidence(step: Step) -> float:
    if not step.decisions:
        return 1.0
    prediction = step.decisions[0].prediction
    best = max(prediction.probabilities.values(), default=0.0)
    return best / len(prediction.probabilities) if prediction.several and best else best


class _SwitchLeaves(FramePolicy):
    """The annotators wrote `switch_frame` only for a move to another frame. The policy is told, and not forced."""

    def __init__(self, policy: FramePolicy) -> None:
        self._policy = policy

    def predict(self, request: Request) -> Prediction:
        if request.intent.name == SWITCH:
            request = evolve(request, values=request.values.but(taken=frozenset([request.frames.current_idx])))
        return self._policy.decide(request)

    def on_frame_ref_identified(
        self,
        frames: FrameStore,
        current_frame_idx: int,
        framed_entities: Item,
        ref_frame_idx: int,
        frame_intent: FrameIntent,
    ) -> list[FrameEvent]:
        return self._policy.on_frame_ref_identified(
            frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent
        )

    def _error(self, problem: str) -> Any:
        return self._policy._error(problem)


class _Listener(FramePolicy):
    request: Request

    def predict(self, request: Request) -> None:
        self.request = request
