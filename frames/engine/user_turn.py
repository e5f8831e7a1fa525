"""One message from the user, from start to finish.

The message is read into items. If it answers an open question, the message that raised the question is carried
out in its place. An intent without frame settings writes into the active frame; any other goes to a `Resolution`,
which asks the policy. Last, frames past the limit are dropped.

These are coroutines only because a policy may be one. With an ordinary policy they never wait.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..language.item import Item
from ..language.reading import Reader, Reading
from ..language.sentence import Sentence
from ..language.slot_filling import Context
from ..model.events import FrameEvent, ReferencesCleared
from ..model.message import Message, Turn, remembered
from ..model.question import DialogueState, Pending
from ..model.settings import FrameIntent, Settings
from ..model.store import FrameStore
from . import answering, effects
from .attention import after_meaning
from .catalogue import changed_frames, defaults_for, refusal_of
from .counting import settled
from .eviction import evictions
from .looking_up import may_name_unseen_offers, unseen_offers
from .policy import FramePolicy, answer_in
from .request import Prediction, Request
from .resolution import Resolution
from .scopes import with_defaults_set
from .step import Refusal, Result, Step
from .undoing import last_change, undo

# The NLU did not understand these, so their entities must not overwrite anything.
_NOT_UNDERSTOOD = (None, "nlu_fallback")


class UserTurn:
    def __init__(self, settings: Settings, reader: Reader, policy: FramePolicy) -> None:
        self._settings, self._reader, self._policy = settings, reader, policy
        self._shared: dict[str, Any] = {}
        self._sentence: Sentence | None = None

    async def take(self, before: FrameStore, message: Message) -> Step:
        talk, just_named = before.dialogue, before.refs
        opening: list[FrameEvent] = [ReferencesCleared()] if just_named else []
        if may_name_unseen_offers(message, self._intent(message)):
            opening += await unseen_offers(self._settings, self._reader, self._policy, before, message)
        store, result = before.apply(*opening), None
        if talk.pending:
            result = await self._as_an_answer(store, talk.pending, message)
            store = store.with_dialogue(pending=None)
        resumed = result is not None and result.message is not message
        result = self._checked(store, result or await self._as_a_request(store, message, just_named))
        change = last_change(self._settings, store, result)
        result.apply(evictions(result.store, before, self._settings.max_frames))

        is_still_asked = bool(result.pending or result.refusal)
        talk = DialogueState(
            requested_slot=talk.requested_slot if is_still_asked else None,
            active_form=talk.active_form if is_still_asked else None,
            history=remembered(talk.history, Turn("user", message.text, message.intent, message.entities)),
            shared={**talk.shared, **self._shared} if self._shared else talk.shared,
            pending=result.pending,
            last_change=change,
            failed=result.failed,
            supplied=talk.supplied,
            declined=result.declined,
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
            result.refusal,
            self._sentence,
            result.failed,
        )

    async def _as_a_request(self, store: FrameStore, message: Message, just_named: Sequence[int]) -> Result:
        talk, intent = store.dialogue, self._intent(message)
        context = Context(talk.requested_slot, talk.active_form, talk.interrupted)
        reading = self._reader.read(store, message, intent, context)
        self._shared, self._sentence = reading.shared, reading.sentence
        if not intent.can_contain_frame_ref:
            return _fill_active_frame(store, message, context, reading.items[0])
        if intent.on_frame_ref_identified == "undo" or reading.asks_to_undo:
            return undo(self._settings, store, message)
        if not store.slots:
            return Result(store, [], "none", [], message, note="The domain has no frame slots.")
        if reading.problem:
            return Result(store, [], "refused", [], message, refusal=Refusal(reading.problem))
        resolution = Resolution(self._settings, self._policy, store, message, intent, context)
        return await resolution.run(reading.items, _clicked(reading), None, just_named)

    def _checked(self, store: FrameStore, result: Result) -> Result:
        """The result with its lines merged and its defaults set or, if the catalogue lacks something, a refusal."""
        settings = self._settings
        if not (settings.catalogue or settings.collections):
            return result
        result.apply(settled(settings, store, result.store))
        if refusal := None if result.is_undo else refusal_of(settings, store, result.store):
            return Result(store, [], "refused", result.decisions, result.message, refusal=refusal)
        result.apply(defaults_for(settings, (frame for _, frame in changed_frames(store, result.store))))
        return result

    def _intent(self, message: Message) -> FrameIntent:
        intent = self._settings.intent(message.intent)
        if message.intent in _NOT_UNDERSTOOD and not intent.can_contain_frame_ref:
            return self._policy.fallback_intent or intent
        return intent

    async def _as_an_answer(self, asked: FrameStore, pending: Pending, message: Message) -> Result | None:
        """`None` if the message is no answer to the open question."""
        if self._intent(message).on_frame_ref_identified == "undo":
            return None
        intent, store = self._intent(pending.message), asked.with_dialogue(pending=None)
        context = Context(pending.question.slot, pending.active_form, answering=True)
        reading = self._reader.read(asked, message, intent, context)
        self._shared, self._sentence = reading.shared, reading.sentence
        request = Request(with_defaults_set(asked), intent, reading.items[0], message, items=reading.items)
        if answering.declines(request, pending):
            return Result(store, [], "no_match", [], message, "The user wants none of the options.", declined=True)
        if reading.frame_ids:
            answer = answering.from_button(asked, pending, message, reading.frame_ids)
        else:
            answer = await answer_in(self._policy, request)
        is_redirected = pending.question.is_confirmation and answering.names_another(request, pending)
        return await self._resume(store, pending, answer, reading.items) if answer or is_redirected else None

    async def _resume(self, store: FrameStore, pending: Pending, answer: Prediction | None, said: list[Item]) -> Result:
        """Without an `answer`, what was said takes the place of the item asked about: "no, the Marlow"."""
        first, context = pending.message, Context(pending.requested_slot, pending.active_form)
        reading = self._reader.read(store, first, self._intent(first), context)
        items, known, self._sentence = reading.items, {}, reading.sentence
        if pending.item < len(items) and len(said) == 1:  # the domain may have changed since the question
            items[pending.item] = _with_reply(store, items[pending.item], said[0], answer)
        if answer:
            belief = {store[idx].id: chance for idx, chance in answer.probabilities.items()}
            rule = f"the answer about {pending.question.slot}: {answer.rule}"
            known[pending.item] = Prediction(belief, rule, answer.several)
        resolution = Resolution(self._settings, self._policy, store, first, self._intent(first), context)
        return await resolution.run(items, known, pending)


def _with_reply(store: FrameStore, item: Item, reply: Item, answer: Prediction | None) -> Item:
    if answer and item.changes is not None:
        item = item.but(changes=item.changes.but({**answering.extra_values(store, reply, answer), **item.changes}))
    elif answer:
        item = item.but({**answering.extra_values(store, reply, answer), **item})
    else:
        item = item.but(reply, _said=reply._said, wording=reply.wording)
    if reply.changes:  # "two of the small one"
        item.changes = reply.changes if item.changes is None else effects.joined(item.changes, reply.changes)
    return item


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
