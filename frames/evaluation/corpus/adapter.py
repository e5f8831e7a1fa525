"""From a turn of the corpus to steps of the engine, and from these to the corpus's answers.

Whatever is peculiar to the corpus's labelling is here or in `messages`, and is the same for every policy.
Nothing that predicts takes `Labels`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from ...domain.parser import load_settings
from ...engine.policy import FramePolicy
from ...engine.request import Example, Prediction, Request
from ...engine.step import Step
from ...model.events import FrameEvent
from ...model.message import Message
from ...model.settings import FrameIntent
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .dialogues import Act, Labels, Targets, Utterance
from .messages import AFFIRM, COMPARE, INFORM, NEGATE, RESTATE, SWITCH, Messages

DOMAIN = Path(__file__).with_name("domain.yml")


@frozen
class Outcome:
    """What a tracker made of one turn, by frame id."""

    store: FrameStore
    active: int
    confidence: float
    """The probability that the policy gave to its choice of the active frame."""
    targets: tuple[Targets, ...]
    heard: Utterance
    """The turn as the tracker understood it."""
    probabilities: tuple[dict[int, float], ...]
    """For each time that the policy was asked for the active frame."""


class Adapter:
    """Without `conventions`, values stay as typed and only the task's own rules apply."""

    def __init__(self, conventions: bool = True, from_text: bool = False) -> None:
        self.conventions = conventions
        self.settings = load_settings(DOMAIN)
        if not conventions:  # Rasa Frames had no `stay`: any failed reference went to the newest frame
            comparing = evolve(self.settings.intents[COMPARE], on_frame_match_failed="most_recent")
            self.settings = evolve(self.settings, intents={**self.settings.intents, COMPARE: comparing})
        self.messages = Messages(self.settings, conventions, from_text)

    def tracker(self, policy: FramePolicy) -> FrameTracker:
        return FrameTracker(self.settings, _Narrowed(policy) if self.conventions else policy)

    def predict(self, tracker: FrameTracker, store: FrameStore, said: Utterance) -> Outcome:
        after, switched_to, confidence = store, store.current.id, 1.0
        probabilities: tuple[dict[int, float], ...] = ()
        for message in self.messages.moves(said):
            step = tracker.step(after, message)
            after, confidence = step.store, confidence * confidence_of(step)
            probabilities += probabilities_of(step)
            if message.intent == SWITCH:
                switched_to = after.current.id
        active = after.current.id
        targets = [
            self._targets(tracker, store, act, said.text, switched_to if act.name == SWITCH else active)
            for act in said.acts
        ]
        return Outcome(after, active, confidence, tuple(targets), said, probabilities)

    def _targets(self, tracker: FrameTracker, store: FrameStore, act: Act, text: str, active: int) -> Targets:
        """An act has frames of its own unless one of its slots refers to a frame."""
        targets = self._by_default(store, act, active)
        for slot, message, seen in self.messages.mentions(store, act, text, stays=active == store.current.id):
            if slot is None and act.name == COMPARE and not targets.frames:
                break
            step = tracker.step(seen, message)
            meant = [step.store[idx].id for idx in step.store.refs]
            if message.intent == RESTATE:
                targets = targets if step.status == "no_match" else Targets(targets.slots, frozenset())
            elif meant and slot is not None:
                targets = Targets((*targets.slots[:slot], meant[0], *targets.slots[slot + 1 :]), frozenset())
            elif meant and (act.name == NEGATE or not self.conventions):
                targets = Targets((meant[0],) * len(act.slots), frozenset(meant if targets.frames else ()))
            elif meant:
                targets = Targets(targets.slots, frozenset(meant))
        return targets

    def _by_default(self, store: FrameStore, act: Act, active: int) -> Targets:
        slots = (active,) * len(act.slots)
        slots_refer = act.name == SWITCH
        if self.conventions and act.name == NEGATE:
            slots_refer = True
        elif self.conventions and act.name == AFFIRM:
            slots, slots_refer = (store.current.id,) * len(slots), True
        elif self.conventions and act.name == INFORM:
            slots = tuple(_origin(store, name) if value is None else active for name, value in act.slots)
            slots_refer = any(value is None for _, value in act.slots)
        return Targets(slots, frozenset(() if slots and slots_refer else [active]))

    def examples(self, store: FrameStore, said: Utterance, labels: Labels) -> Iterator[Example]:
        """The requests that `predict` makes if all goes right, each with the annotators' answer."""
        switches = (targets for act, targets in zip(said.acts, labels.targets) if act.name == SWITCH)
        switched_to = [idx for each in switches for idx in (*each.slots, *each.frames) if idx < len(store)]
        after = store
        for message in self.messages.moves(said):
            frame = switched_to[0] if message.intent == SWITCH and switched_to else min(labels.active, len(store))
            request, after = self.asked(after, message, frame)
            yield Example(request, (frame,))
        for act, targets in zip(said.acts, labels.targets):
            for slot, message, seen in self.messages.mentions(
                store, act, said.text, labels.active == store.current_idx
            ):
                if (meant := _answer(message, slot, targets, labels.active)) is not None:
                    yield Example(self.asked(seen, message)[0], tuple(idx for idx in meant if idx < len(store)))

    def asked(
        self, store: FrameStore, message: Message, answer: int | None = None, fallback: FrameIntent | None = None
    ) -> tuple[Request, FrameStore]:
        """What a policy is asked about a message, and the store that follows from this answer."""
        listener = _Listener(answer, fallback)
        after = (
            (FrameTracker(self.settings, listener) if fallback else self.tracker(listener)).step(store, message).store
        )
        return listener.request, after


def _answer(message: Message, slot: int | None, targets: Targets, active: int) -> list[int] | None:
    """The frames that a mention means, or None where the labels do not say."""
    if message.intent == RESTATE:
        return [] if active in targets.frames else [active]
    if slot is not None:
        # In "which has the lower price?" the value names no frame: it is what the frames are compared by.
        return [] if targets.frames and targets.slots[slot] == active else [targets.slots[slot]]
    if message.intent == NEGATE and targets.slots:
        return [targets.slots[0]]
    return sorted(targets.frames) or None


def _origin(store: FrameStore, slot: str) -> int:
    """The id of the frame where the active one's value was first given: what "the same budget" refers to."""
    value = store.current.get(slot)
    return next(frame.id for frame in store if frame.get(slot) == value) if value is not None else store.current.id


def confidence_of(step: Step) -> float:
    """Where the policy finds no match, the intent's settings decide, and a bot would not ask."""
    prediction = step.decisions[0].prediction if step.decisions else Prediction({})
    best = max(prediction.probabilities.values(), default=1.0)
    return best / len(prediction.probabilities) if prediction.several and prediction.probabilities else best


def probabilities_of(step: Step) -> tuple[dict[int, float], ...]:
    """By frame id. A new frame has the next one."""

    def by_id(frames: FrameStore, chances: Mapping[int, float]) -> dict[int, float]:
        return {frames[idx].id if idx < len(frames) else frames.next_id: p for idx, p in chances.items()}

    return tuple(by_id(decision.frames, decision.prediction.probabilities) for decision in step.decisions)


class _Narrowed(FramePolicy):
    """The annotators wrote `switch_frame` for every move to an earlier frame, and for nothing else.

    So a switch is told that the active frame is taken, and an inform that the others are. It need not agree.
    """

    def __init__(self, policy: FramePolicy) -> None:
        self._policy = self.__wrapped__ = policy

    def predict(self, request: Request) -> Prediction:
        frames, intent = request.frames, request.intent.name
        if intent not in (NEGATE, COMPARE):
            active = frozenset([frames.current_idx])
            taken = active if intent == SWITCH else frozenset(range(len(frames))) - active
            request = evolve(request, values=request.values.but(taken=taken))
        return self._policy.decide(request)

    def on_frame_ref_identified(self, *arguments: Any, **named: Any) -> list[FrameEvent]:
        return self._policy.on_frame_ref_identified(*arguments, **named)


class _Listener(FramePolicy):
    request: Request

    def __init__(self, answer: int | None, fallback_intent: FrameIntent | None) -> None:
        self._answer, self.fallback_intent = answer, fallback_intent

    def predict(self, request: Request) -> int | None:
        self.request = request
        return self._answer
