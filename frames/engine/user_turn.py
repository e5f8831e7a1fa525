"""One message from the user, from start to finish.

The message is read into items. If it answers an open question, the message that raised the question is carried
out in its place. An intent without frame settings writes into the active frame; any other goes to a `Resolution`,
which asks the policy. Last, frames past the limit are dropped.

These are coroutines only because a policy may be one. With an ordinary policy they never wait.
"""

from __future__ import annotations

from typing import Any

from attrs import evolve

from ..language.item import Item
from ..language.reading import Reader, Reading
from ..language.slot_filling import Context
from ..model.events import FrameEvent, ReferencesCleared
from ..model.message import Message, Turn, remembered
from ..model.question import Pending
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from ..model.values import key
from . import answering, effects
from .attention import after_meaning
from .catalogue import changed_frames, defaults_for, refusal_of
from .eviction import evictions
from .policy import FramePolicy, answer_in
from .request import Prediction, Request
from .resolution import Resolution
from .scopes import with_defaults_set
from .step import Step
from .updates import UpdateReader, has_new_values

# The NLU did not understand these, so their entities must not overwrite anything.
_NOT_UNDERSTOOD = (None, "nlu_fallback")


class UserTurn:
    def __init__(self, settings: Settings, reader: Reader, policy: FramePolicy) -> None:
        self._settings, self._reader, self._policy = settings, reader, policy

    async def take(self, before: FrameStore, message: Message) -> Step:
        opening: tuple[FrameEvent, ...] = (ReferencesCleared(),) if before.refs else ()
        store, step = before.apply(*opening), None
        if pending := before.dialogue.pending:
            context = Context(pending.question.slot, pending.active_form, answering=True)
            reading = self._reader.read(message, context, split=True, pointing=True)
            reading = reading._replace(items=self._with_changes_apart(reading.items))
            answer = await self._answer(store, pending, message, reading)
            store = store.with_dialogue(pending=None)
            step = await self._resume(store, pending, answer, reading.items) if answer else None
        if step is None:
            context = Context(before.requested_slot, before.active_form, before.dialogue.interrupted)
            reading = self._read(store, message, context)
            step = await self._carry_out(store, message, context, reading, before.refs)

        if self._settings.catalogue or self._settings.collections:
            step = self._within_catalogue(store, step)
        dialogue: dict[str, Any] = (
            {} if step.question or step.refusal else {"requested_slot": None, "active_form": None}
        )
        if reading.shared:
            dialogue["shared"] = {**before.dialogue.shared, **reading.shared}
        history = remembered(before.history, Turn("user", message.text, message.intent, message.entities))
        dropped = evictions(step.store, before, self._settings.max_frames)
        after = step.store.apply(*dropped).with_dialogue(history=history, **dialogue)
        return step.ending_in(after, (*opening, *step.events, *dropped))

    def _within_catalogue(self, before: FrameStore, step: Step) -> Step:
        if refusal := refusal_of(self._settings, before, step.store):
            return evolve(step, store=before, events=(), status="refused", stated=None, refusal=refusal)
        events = defaults_for(self._settings, (frame for _, frame in changed_frames(before, step.store)))
        return step.ending_in(step.store.apply(*events), (*step.events, *events))

    def _with_changes_apart(self, items: list[Item]) -> list[Item]:
        """Values that do not identify leave the item, so that no policy picks a frame by them."""
        slots, result = self._settings.frame_slots, []
        for item in items:
            changes = Item({name: value for name, value in item.items() if not slots[name].identifies})
            picking = {name: value for name, value in item.items() if name not in changes} if changes else None
            result.append(item if picking is None else item.but(picking, changes=changes))
        return result

    def _intent(self, message: Message) -> FrameIntent:
        intent = self._settings.intent(message.intent)
        if message.intent in _NOT_UNDERSTOOD and not intent.can_contain_frame_ref:
            return self._policy.fallback_intent or intent
        return intent

    def _read(self, store: FrameStore, message: Message, context: Context) -> Reading:
        intent = self._intent(message)
        framed = intent.can_contain_frame_ref
        pointing = framed and (intent.policy_decides or not intent.states_wishes)
        reading = self._reader.read(message, context, split=framed, pointing=pointing)
        if not framed:
            return reading
        if intent.on_frame_ref_identified == "update" or (
            intent.on_frame_ref_identified == "copy"
            and not intent.states_wishes
            and has_new_values(self._settings, message)
        ):
            return reading._replace(
                items=UpdateReader(self._settings, self._reader, with_defaults_set(store), message, context).items()
            )
        items = reading.items
        if intent.policy_decides:
            items = [item.but(mentioned=True) if item.pointers else item for item in items]
        if len(items) > 1 and intent.on_frame_ref_identified not in ("copy", "remove"):
            # "Goa, yes, Goa" is one wish, where "a cola and a cola" is two orders.
            distinct = {(key(dict(item)), item.pointers): item for item in reversed(items)}
            items = [item for item in items if any(item is kept for kept in distinct.values())]
        return Reading(self._with_changes_apart(items), *reading[1:])

    async def _carry_out(
        self, store: FrameStore, message: Message, context: Context, reading: Reading, just_named: tuple[int, ...]
    ) -> Step:
        intent = self._intent(message)
        if not intent.can_contain_frame_ref:
            return _fill_active_frame(store, message, context, reading.items[0])
        if not store.slots:
            return Step(store, message=message, note="The domain has no frame slots.")
        known = {}
        if reading.frame_ids:
            ids = [id for part in reading.frame_ids for id in part]
            known[0] = Prediction.among(ids, "the frame id in a button", several=len(reading.frame_ids) > 1)
        resolution = Resolution(self._settings, self._policy, store, message, intent, context)
        return await resolution.run(reading.items, known, just_named=just_named)

    async def _answer(
        self, store: FrameStore, pending: Pending, message: Message, reading: Reading
    ) -> Prediction | None:
        """The candidates that the message leaves, if it answers the question."""
        if reading.frame_ids:
            return answering.from_button(store, pending, message, reading.frame_ids)
        store = with_defaults_set(store)
        request = Request(store, self._intent(pending.message), reading.items[0], message, items=reading.items)
        return await answer_in(self._policy, request)

    async def _resume(self, store: FrameStore, pending: Pending, answer: Prediction, said: list[Item]) -> Step:
        first, context = pending.message, Context(pending.requested_slot, pending.active_form)
        items = self._read(store, first, context).items
        if pending.item < len(items) and len(said) == 1:  # the domain may have changed since the question
            extra = answering.extra_values(store, said[0], answer)
            item = items[pending.item].but({**extra, **items[pending.item]})
            if later := said[0].changes:  # "two of the small one"
                item.changes = (item.changes or later).but({**(item.changes or {}), **later})
            items[pending.item] = item
        belief = {store[idx].id: chance for idx, chance in answer.probabilities.items()}
        known = Prediction(belief, f"the answer about {pending.question.slot}: {answer.rule}", answer.several)
        resolution = Resolution(self._settings, self._policy, store, first, self._intent(first), context)
        return evolve(await resolution.run(items, {pending.item: known}, pending.asked, pending.settled), resumed=True)


def _fill_active_frame(store: FrameStore, message: Message, context: Context, item: Item) -> Step:
    note = f"The intent '{message.intent}' has no frame settings, so its values go into the active frame."
    if message.intent in _NOT_UNDERSTOOD:
        item = Item({name: value for name, value in item.items() if name == context.requested_slot})
        note = "The message was not understood, so it can only fill the slot that the bot asked for."
    if events := effects.write_shown(store, item):
        events += after_meaning(store, [store.current_idx])
    return Step(store.apply(*events), tuple(events), message=message, note=note, stated=item)
