"""One turn of a conversation, from start to finish.

A user's message is read into items. If it answers an open question, the message that raised the
question is carried out in its place. An intent without frame settings writes into the active frame;
any other goes to a `Resolution`, which asks the policy. Last, frames past the limit are dropped.
"""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from ..errors import InputError, ReadOnlyError, suggest
from ..events import FrameCreated, FrameEvent, FrameRemoved, FrameUpdated, checked_slots
from ..message import HISTORY_TURNS, Message, Turn
from ..question import Pending
from ..settings import REF_SLOT, REQUESTED_SLOT, Settings
from ..store import FrameStore
from ..values import key
from . import effects
from .answering import Answer, read_answer
from .item import Item
from .policy import FramePolicy, Prediction
from .reading import Reader, Reading
from .resolution import Resolution
from .slot_filling import Context
from .step import Step

logger = logging.getLogger("frames")

# The NLU did not understand these, so their entities must not overwrite anything.
_NOT_UNDERSTOOD = (None, "nlu_fallback")
_REMEMBERED_CHARACTERS = 1000


class FrameTracker:
    """The engine. It keeps no conversation state, so one instance serves every user."""

    def __init__(self, settings: Settings, policy: FramePolicy | str | None = None) -> None:
        from ..registry import policy_for

        self.settings = settings
        self.policy = policy_for(settings, policy)
        self._reader = Reader(settings)
        self._initial_shared = {
            name: slot.initial_value
            for name, slot in settings.slots.items()
            if not slot.in_frame and slot.initial_value is not None
        }

    @classmethod
    def from_domain(
        cls, domain: str | Path | Mapping[str, Any], policy: FramePolicy | str | None = None
    ) -> FrameTracker:
        """`domain` is a file, a directory, or a mapping shaped like one. `policy` overrides the domain's."""
        from ..domain.parser import load_settings

        return cls(load_settings(domain), policy)

    def start(self, store: FrameStore | None = None) -> FrameStore:
        """A new store, or the given one, under this domain's slots and initial values."""
        if store is None:
            store = FrameStore()
        elif store.slots is self.settings.frame_slots:
            return store
        return store._bound(self.settings.frame_slots)._with(_shared={**self._initial_shared, **store._shared})

    def step(self, store: FrameStore, message: Message) -> Step:
        """Take one message from the user."""
        store = self.start(store)
        pending = store._pending
        cleared = store._with(refs=(), _pending=None) if store.refs or pending else store
        step = None
        if pending:
            context = Context(pending.question.slot, pending.active_form)
            reading = self._reader.read(message, context, split=True, pointing=True)
            if answer := read_answer(store, pending, message, reading):
                step = self._resume(cleared, pending, answer)
        if step is None:
            context = Context(store.requested_slot, store.active_form)
            reading = self._read(message, context)
            step = self._carry_out(cleared, message, context, reading)
        changes: dict[str, Any] = {} if step.question else {"requested_slot": None, "active_form": None}
        if reading.shared:
            changes["_shared"] = {**store._shared, **reading.shared}
        turn = Turn("user", message.text[:_REMEMBERED_CHARACTERS], message.intent, message.entities)
        after, dropped = self._within_limit(step.store._with(history=_remember(store, turn), **changes), store)
        events = (*step.events, *dropped)
        return Step(after, events, step.status, step.decisions, step.message, step.resumed, step.note, step._stated)

    def bot_step(
        self,
        store: FrameStore,
        *,
        create: Iterable[Mapping[str, Any]] = (),
        set: Mapping[str, Any] | None = None,
        ask: str | None = None,
        say: str = "",
    ) -> Step:
        """Take one turn of the bot: `set` slots, then `create` offers, then `ask` for a slot."""
        before = store = self.start(store)
        events: list[FrameEvent] = []
        if set:
            values = checked_slots(set)
            if REQUESTED_SLOT in values:
                store, ask = store._with(requested_slot=None, active_form=None), ask or values.get(REQUESTED_SLOT)
            store = self._set(store, {name: v for name, v in values.items() if name != REQUESTED_SLOT}, events)
        offers = [FrameCreated({**effects.carried_over(store.current, store), **checked_slots(o)}) for o in create]
        for offer in offers:
            store = store._create(offer.slots, before.current.id)
        if offers:
            batch = tuple(range(len(before), len(store)))
            store = store._with(listed=batch, focus=batch)
        if ask is not None:
            self._require_slot(ask)
            form = next((name for name, form in self.settings.forms.items() if ask in form.required_slots), None)
            store = store._with(requested_slot=ask, active_form=form)
        if say:
            store = store._with(history=_remember(store, Turn("bot", say[:_REMEMBERED_CHARACTERS])))
        store, dropped = self._within_limit(store, before)
        return Step(store, (*events, *offers, *dropped), note="The bot's turn: no frame is looked for.")

    def _require_slot(self, name: str) -> None:
        if name == REF_SLOT and name not in self.settings.slots:
            raise ReadOnlyError("The bot cannot set 'ref'. Only the user's messages refer to frames.")
        if name not in self.settings.slots:
            raise InputError(f"The domain has no slot '{name}'. {suggest(name, self.settings.slots)}")

    def _set(self, store: FrameStore, values: dict[str, Any], events: list[FrameEvent]) -> FrameStore:
        for name in values:
            self._require_slot(name)
        if framed := {name: value for name, value in values.items() if name in store.slots}:
            events.append(FrameUpdated(store.current_idx, framed))
            store = store.apply(events[-1])
        shared = {name: self.settings.slots[name].stored(v) for name, v in values.items() if name not in framed}
        return store._with(_shared={**store._shared, **shared})

    def _read(self, message: Message, context: Context) -> Reading:
        intent = self.settings.intent(message.intent)
        framed = intent.can_contain_frame_ref
        reading = self._reader.read(message, context, split=framed, pointing=framed and not intent.states_wishes)
        if len(reading.items) > 1 and intent.on_frame_ref_identified not in ("copy", "remove"):
            # "Goa, yes, Goa" is one wish, where "a cola and a cola" is two orders.
            distinct = {(key(dict(item)), item.pointers): item for item in reversed(reading.items)}
            return reading._replace(items=[item for item in reading.items if any(item is i for i in distinct.values())])
        return reading

    def _carry_out(self, store: FrameStore, message: Message, context: Context, reading: Reading) -> Step:
        if not self.settings.intent(message.intent).can_contain_frame_ref:
            return self._fill_active_frame(store, message, context, reading.items[0])
        if not store.slots:
            return Step(store, message=message, note="The domain has no frame slots.")
        known = {}
        if reading.frame_ids:
            ids = [id for part in reading.frame_ids for id in part]
            known[0] = Prediction.among(ids, "the frame id in a button", several=len(reading.frame_ids) > 1)
        return Resolution(self.settings, self.policy, store, message, context).run(reading.items, known)

    def _fill_active_frame(self, store: FrameStore, message: Message, context: Context, item: Item) -> Step:
        note = f"The intent '{message.intent}' has no frame settings, so its values go into the active frame."
        if message.intent in _NOT_UNDERSTOOD:
            item = Item({name: value for name, value in item.items() if name == context.requested_slot})
            note = "The message was not understood, so it can only fill the slot that the bot asked for."
        events = effects.write(store, store.current, item)
        if events:
            store = store.apply(*events)._with(focus=())
        return Step(store, tuple(events), message=message, note=note, stated=item)

    def _resume(self, store: FrameStore, pending: Pending, answer: Answer) -> Step:
        context = Context(pending.requested_slot, pending.active_form)
        items = self._read(pending.message, context).items
        if pending.item < len(items):  # the domain may have changed since the question
            items[pending.item] = items[pending.item].but({**answer.extra, **items[pending.item]})
        belief = {store[idx].id: 1.0 if answer.several else pending.belief[store[idx].id] for idx in answer.candidates}
        known = {
            pending.item: Prediction(belief, f"the answer about {pending.question.slot}: {answer.how}", answer.several)
        }
        resolution = Resolution(self.settings, self.policy, store, pending.message, context)
        step = resolution.run(items, known, pending.asked, pending.settled)
        return evolve(step, resumed=True)

    def _within_limit(self, store: FrameStore, before: FrameStore) -> tuple[FrameStore, list[FrameEvent]]:
        """The least recently used frames go: offers first, this turn's own frames last, the active one never."""
        excess = len(store.frames) - self.settings.max_frames
        if excess <= 0:
            return store, []
        frames = store.frames
        order = sorted(
            (idx for idx in store.used if idx != store.current_idx),
            key=lambda idx: (frames[idx]._id >= before._next_id or idx in store.refs, frames[idx]._offered_in is None),
        )
        events: list[FrameEvent] = [FrameRemoved(idx) for idx in sorted(order[:excess], reverse=True)]
        ids = ", ".join(str(frames[idx]._id) for idx in order[:excess])
        logger.warning("Past max_frames (%d): dropped the least recently used frame, id %s.", len(store) - excess, ids)
        return store.apply(*events), events


def _remember(store: FrameStore, turn: Turn) -> tuple[Turn, ...]:
    return (*store.history[1 - HISTORY_TURNS :], turn)
