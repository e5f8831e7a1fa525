"""The wording of a question that yes and no answer: "Remove the Tilda?"."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..engine.asking import confirmation_text, confirming_verb
from ..model.question import Pending
from ..model.settings import Settings
from ..model.values import show
from . import names
from .buttons import buttons_for


def confirming_message(settings: Settings, pending: Pending, domain: Mapping[str, Any] | None) -> dict[str, Any]:
    """Arguments of `utter_message`. Without a response of the bot's own it is plain text, which any model can send."""
    verb, known = confirming_verb(settings, pending.message.intent), (domain or {}).get("responses", ())
    text = confirmation_text(verb, pending.question)
    lists = settings.words.lists
    titles = [next(iter(lists[name]), word).capitalize() for name, word in (("yes", "yes"), ("none", "no"))]
    buttons = buttons_for(pending, titles)
    for response in (f"{names.CONFIRM_RESPONSE}_{verb}", names.CONFIRM_RESPONSE):
        if response in known:
            name = show(pending.question.options[0])
            return {"response": response, "buttons": buttons, "frame_name": name, "frame_question": text}
    return {"text": text, "buttons": buttons}
