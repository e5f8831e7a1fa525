"""Our responses, and how they reach the user when the bot's NLG server does not know them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ..domain.overwritten import EXAMPLES_CHANNEL
from . import names

DEFAULTS = {
    names.ASK_RESPONSE: "Which one do you mean: {frame_options}?",
    names.REFUSE_RESPONSE: "{frame_refusal}",
    names.FAILURE_RESPONSE: "Sorry, something went wrong, and I changed nothing. Please try again.",
}


def write_out_defaults(messages: list[dict[str, Any]], domain: Mapping[str, Any] | None) -> None:
    """Gives a message its text, if the bot has left our wording as it is. Rasa then asks no NLG server for it."""
    for message in messages:
        name = message.get("response") or ""
        variations = ((domain or {}).get("responses") or {}).get(name, ())
        if name in DEFAULTS and _for_users(variations) == [{"text": DEFAULTS[name]}]:
            text = message.get("text") or DEFAULTS[name].format_map(defaultdict(str, message))
            message.update(response=None, template=None, utter_action=name, text=text)


def _for_users(variations: Iterable[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    return [each for each in variations if each.get("channel") != EXAMPLES_CHANNEL]
