"""The three actions that the importer adds to a bot. A subclass with the same name replaces one."""

from __future__ import annotations

import json
import logging
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction
from rasa_sdk.executor import CollectingDispatcher

from ..language.words import words_in
from ..model.errors import FramesError
from ..model.settings import FRAME_ID_ENTITY
from ..model.values import show
from . import hook, names, resuming
from .loading import engine_for, get_frames

logger = logging.getLogger("frames")


class ActionTrackFrames(Action):  # type: ignore[misc]
    """The hook. Rasa runs it for every message, before it predicts an action."""

    def name(self) -> str:
        return names.TRACK_ACTION

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        try:
            return await hook.track(tracker, domain)
        except Exception as error:  # an exception here would lose the whole turn
            cause = error.__cause__ if isinstance(error, FramesError) else error
            logger.error(
                "The frames of conversation %r stay as they were: %s", tracker.sender_id, error, exc_info=cause
            )
            return hook.after_failure(tracker)


class ActionAskWhichFrame(Action):  # type: ignore[misc]
    """Puts the open question, with a button for each option."""

    def name(self) -> str:
        return names.ASK_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        pending = get_frames(tracker).dialogue.pending
        if pending is None:
            return []
        question, words = pending.question, words_in(engine_for(tracker.slots.get(names.SETTINGS_SLOT)).settings.words)
        titles = [*map(show, question.options), *[words.something_else] * question.has_something_else]
        # Payloads hold ids and no values, so no value can break one, and an old button still finds its frame.
        payloads = [json.dumps({FRAME_ID_ENTITY: ",".join(map(str, ids))}) for ids in question.frame_ids]
        for_slot = f"utter_ask_which_{question.slot}"
        dispatcher.utter_message(
            response=for_slot if for_slot in (domain or {}).get("responses", ()) else names.ASK_RESPONSE,
            buttons=[{"title": t, "payload": f"/{pending.message.intent}{p}"} for t, p in zip(titles, payloads)],
            frame_slot=question.slot.replace("_", " "),
            frame_options=f"{', '.join(titles[:-1])} {words.either_or} {titles[-1]}",
        )
        return [FollowupAction("action_listen")] if (tracker.active_loop or {}).get("name") else []


class ActionResumeRequest(Action):  # type: ignore[misc]
    """Hands the message that raised a question back to Rasa, once it is answered."""

    def name(self) -> str:
        return names.RESUME_ACTION

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        return resuming.resume(tracker)
