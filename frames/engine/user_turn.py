"""One message from the user, from start to finish.

The message is read into items. If it answers an open question, the message that raised the question is carried
out in its place. An intent without frame settings writes into the active frame; any other goes to a `Resolution`,
which asks the policy. Last, frames past the limit are dropped.

These are coroutines only because a policy may be one. With an ordinary policy they never wait.
"""

from __future__ import annotations

from ..language.item import Item
from ..language.reading import Reading
from ..language.slot_filling import Context
from ..model.events import FrameEvent, ReferencesCleared
from ..model.message import Message, Turn, remembered
from ..model.question import Pending
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from . import answering, effects
from .attention import after_meaning
from .catalogue import changed_frames, defaults_for, refusal_of
from .counting import settled
from .eviction import evictions
from .items import ItemReader
from .policy import FramePolicy, answer_in
from .request import Prediction, Request
from .resolution import Resolution
from .scopes import with_defaults_set
from .step import Result, Step
from .undoing import last_change, undo

# The NLU did not understand these, so their entities must not overwrite anything.
_NOT_UNDERSTOOD = (None, "nlu_fallback")


class UserTurn:
    def __init__(self, settings: Settings, reader: ItemReader, policy: FramePolicy) -> None:
        self._settings, self._reader, self._policy = settings, reader, policy

    async def take(self, before: FrameStore, message: Message) -> Step:
        settings, talk, just_named = self._settings, before.dialogue, before.refs
        opening: list[FrameEvent] = [ReferencesCleared()] if just_named else []
        store, result = before.apply(*opening), None
        if pending := talk.pending:
            context = Context(pending.question.slot, pending.active_form, answering=True)
            reading = self._reader.read_reply(store, message, self._intent(pending.message), context)
            undoes = self._intent(message).on_frame_ref_identified == "undo"
            answer = None if undoes else await self._answer(store, pending, message, reading)
            store = store.with_dialogue(pending=None)
            result = await self._resume(store, pending, answer, reading.items) if answer else None
        resumed = result is not None
        if result is None:
            intent, context = self._intent(message), Context(talk.requested_slot, talk.active_form, talk.interrupted)
            reading = self._reader.read(store, message, intent, context)
            if not intent.can_contain_frame_ref:
                result = _fill_active_frame(store, message, context, reading.items[0])
            elif intent.on_frame_ref_identified == "undo":
                result = undo(settings, store, message)
            elif not store.slots:
                result = Result(store, [], "none", [], message, note="The domain has no frame slots.")
            else:
                resolution = Resolution(settings, self._policy, store, message, intent, context)
                result = await resolution.run(reading.items, _clicked(reading), None, just_named)

        refusal = None
        if settings.catalogue or settings.collections:
            result.apply(settled(settings, store, result.store))
            if refusal := None if result.is_undo else refusal_of(settings, store, result.store):
                result = Result(store, [], "refused", result.decisions, result.message)
            result.apply(defaults_for(settings, (frame for _, frame in changed_frames(store, result.store))))
        change = last_change(settings, store, result)
        result.apply(evictions(result.store, before, settings.max_frames))

        if not (result.pending or refusal):
            talk = talk._replace(requested_slot=None, active_form=None)
        talk = talk._replace(
            history=remembered(talk.history, Turn("user", message.text, message.intent, message.entities)),
            shared={**talk.shared, **reading.shared} if reading.shared else talk.shared,
            pending=result.pending,
            interrupted=False,
            last_change=change,
            failed=result.failed,
        )
        return Step(
            result.store.at(talk),
            (*opening, *result.events),
            result.status,
            tuple(result.decisions),
            result.message,
            resumed,
            result.note,
            result.stated,
            refusal,
            failed=result.failed,
        )

    def _intent(self, message: Message) -> FrameIntent:
        intent = self._settings.intent(message.intent)
        if message.intent in _NOT_UNDERSTOOD and not intent.can_contain_frame_ref:
            return self._policy.fallback_intent or intent
        return intent

    async def _answer(
        self, store: FrameStore, pending: Pending, message: Message, reading: Reading
    ) -> Prediction | None:
        """The candidates that the message leaves, if it answers the question."""
        if reading.frame_ids:
            return answering.from_button(store, pending, message, reading.frame_ids)
        store = with_defaults_set(store)
        request = Request(store, self._intent(pending.message), reading.items[0], message, items=reading.items)
        return await answer_in(self._policy, request)

    async def _resume(self, store: FrameStore, pending: Pending, answer: Prediction, said: list[Item]) -> Result:
        first, context = pending.message, Context(pending.requested_slot, pending.active_form)
        items = self._reader.read(store, first, self._intent(first), context).items
        if pending.item < len(items) and len(said) == 1:  # the domain may have changed since the question
            extra = answering.extra_values(store, said[0], answer)
            item = items[pending.item] = items[pending.item].but({**extra, **items[pending.item]})
            if later := said[0].changes:  # "two of the small one"
                item.changes = later if item.changes is None else effects.joined(item.changes, later)
        belief = {store[idx].id: chance for idx, chance in answer.probabilities.items()}
        known = Prediction(belief, f"the answer about {pending.question.slot}: {answer.rule}", answer.several)
        resolution = Resolution(self._settings, self._policy, store, first, self._intent(first), context)
        return await resolution.run(items, {pending.item: known}, pending)


def _clicked(reading: Reading) -> dict[int, Prediction]:
    if not reading.frame_ids:
        return {}
    ids = [id for part in reading.frame_ids for id in part]
    return {0: Prediction.among(ids, "the frame id in a button", several=len(reading.frame_ids) > 1)}


def _fill_active_frame(store: FrameStore, message: Message, context: Context, item: Item) -> Result:
    note = f"The intent '{message.intent}' has no frame settings, so its values go into the active frame."
    if message.intent in _NOT_UNDERSTOOD:
        item = Item({name: value for name, value in item.items() if name == context.requested_slot})
        note = "The message was not understood, so it can only fill the slot that the bot asked for."
    if events := effects.write_shown(store, item):
        events += after_meaning(store, [store.current_idx])
    return Result(store.apply(*events), events, "none", [], message, note, item)
