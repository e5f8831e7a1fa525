"""The actions that the importer adds to a bot. A subclass with the same name replaces one."""

from __future__ import annotations

import asyncio
import inspect
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction
from rasa_sdk.executor import CollectingDispatcher

from ..engine import waiting
from ..language.words import words_in
from ..model import state
from . import hook, names, resuming
from .buttons import buttons_for
from .confirming import confirming_message
from .failure import after_failure
from .loading import engine_for, get_frames

Events = list[dict[str, Any]]


class ActionTrackFrames(Action):  # type: ignore[misc]
    """The hook. Rasa runs it for every message, before it predicts an action."""

    def name(self) -> str:
        return names.TRACK_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        return waiting.on_own_loop(self.arun(dispatcher, tracker, domain))

    async def arun(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        """`run` as a coroutine, so that other conversations go on while a policy waits or works."""
        try:
            return await hook.track(tracker, domain)
        except Exception as error:  # an exception here would lose the whole turn
            return after_failure(error, tracker, domain)

    async def serve(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        """What a server calls in place of `run`. A subclass's own `run` may block, so it gets a thread."""
        if type(self).run is ActionTrackFrames.run:
            return await self.arun(dispatcher, tracker, domain)
        try:
            events: Any = await asyncio.wrap_future(waiting.in_thread(lambda: self.run(dispatcher, tracker, domain)))
            return list((await events if inspect.isawaitable(events) else events) or ())
        except Exception as error:
            return after_failure(error, tracker, domain)


class ActionAskWhichFrame(Action):  # type: ignore[misc]
    """Puts the open question, with a button for each option."""

    def name(self) -> str:
        return names.ASK_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        pending = get_frames(tracker).dialogue.pending
        if pending is None:
            return []
        settings = engine_for(tracker.slots.get(names.SETTINGS_SLOT)).settings
        if pending.question.is_confirmation:
            dispatcher.utter_message(**confirming_message(settings, pending, domain))
            return _waiting(tracker)
        question, words = pending.question, words_in(settings.words)
        titles = [*question._titles, *[words.something_else] * question.has_something_else]
        for_slot = names.ASK_RESPONSE_FOR_SLOT.format(question.slot)
        dispatcher.utter_message(
            response=for_slot if for_slot in (domain or {}).get("responses", ()) else names.ASK_RESPONSE,
            buttons=buttons_for(pending, titles),
            frame_slot=question.slot.replace("_", " "),
            frame_options=_either(titles, tracker),
        )
        return _waiting(tracker)


def _waiting(tracker: Tracker) -> Events:
    """An active form would otherwise ask its own question next."""
    return [FollowupAction("action_listen")] if (tracker.active_loop or {}).get("name") else []


class ActionResumeRequest(Action):  # type: ignore[misc]
    """Hands the message that raised a question back to Rasa, once it is answered."""

    def name(self) -> str:
        return names.RESUME_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        return resuming.resume(tracker)


class ActionExplainRefusal(Action):  # type: ignore[misc]
    """Says why a message changed nothing: the catalogue lacks what it asked for, or a collection is full."""

    def name(self) -> str:
        return names.REFUSE_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        refusal = state.loads(tracker.slots.get(names.STATE_SLOT))[hook.REFUSAL_NOTE]
        dispatcher.utter_message(
            response=names.REFUSE_RESPONSE,
            frame_refusal=refusal["text"],
            frame_item=refusal["item"],
            frame_slot=refusal["slot"].replace("_", " "),
            frame_value=refusal["value"],
            frame_options=_either(refusal["allowed"], tracker),
        )
        return []


class ActionExplainFailure(Action):  # type: ignore[misc]
    """Apologises for a message that the hook or the policy failed on."""

    def name(self) -> str:
        return names.FAILURE_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        dispatcher.utter_message(response=names.FAILURE_RESPONSE)
        return []


def _either(options: list[str], tracker: Tracker) -> str:
    either_or = words_in(engine_for(tracker.slots.get(names.SETTINGS_SLOT)).settings.words).either_or
    return f" {either_or} ".join(filter(None, [", ".join(options[:-1]), *options[-1:]]))


ACTIONS: dict[str, type[Action]] = {
    action().name(): action
    for action in (
        ActionTrackFrames,
        ActionAskWhichFrame,
        ActionResumeRequest,
        ActionExplainRefusal,
        ActionExplainFailure,
    )
}
