"""Buttons: those of our questions, within what every channel takes, and payloads for a bot's own."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from rasa_sdk import Tracker

from ..model import limits
from ..model.errors import InputError, brief
from ..model.frame import Frame
from ..model.message import Message
from ..model.question import Pending
from ..model.settings import FRAME_ID_ENTITY
from .loading import engine_for
from .names import SETTINGS_SLOT

TITLE_CHARACTERS = 20  # Messenger and WhatsApp
PAYLOAD_BYTES = 64  # Telegram
_ANY_INTENT = "nlu_fallback"  # the one intent that every domain has, and that starts nothing by itself
_NO = ("none",)

Ids = tuple[int | str, ...]


def payload_for(tracker: Tracker, intent: str, item: Mapping[str, Any], **entities: Any) -> str:
    """The payload of a button that sends `intent` about a frame, or about an offer that the action is making."""
    key = engine_for(tracker.slots.get(SETTINGS_SLOT)).settings.key
    has_key = bool(key) and all(item.get(name) is not None for name in key)
    if isinstance(item, Frame) and not (item.is_offer and has_key):
        named = {FRAME_ID_ENTITY: item.id}
    elif has_key:
        named = {name: item[name] for name in key}
    else:
        remedy = f"Give it {' and '.join(map(repr, key))}." if key else "Set 'key' in the frame settings."
        raise InputError(f"A button names a new offer by its key, and {brief(item)} has none. {remedy}")
    return f"/{intent}{json.dumps({**named, **entities}, separators=(',', ':'), ensure_ascii=False)}"


def buttons_for(pending: Pending, titles: list[str]) -> list[dict[str, str]]:
    """`titles` ends in "something else" if the question has that answer."""
    titles = [*titles[:-1][: limits.BUTTONS - 1], titles[-1]]
    short = [_shortened(title) for title in titles]
    if len(set(short)) < len(short):
        short = [_shortened(f"{number}. {title}") for number, title in enumerate(titles, 1)]
    return [{"title": t, "payload": _payload(pending.message.intent, ids)} for t, ids in zip(short, _ids(pending))]


def _ids(pending: Pending) -> list[Ids]:
    """The frames behind each button. Release 1.1 saved questions with four answers, whose last two share a button."""
    answers = pending.question.frame_ids
    if pending.question.is_confirmation:
        return [answers[0], _NO]
    first = min(limits.BUTTONS, len(answers)) - 1
    return [*answers[:first], tuple(id for ids in answers[first:] for id in ids)]


def _shortened(title: str) -> str:
    """Names often differ only at the end ("... Resort Goa", "... Resort Bali"), so the middle goes."""
    return title if len(title) <= TITLE_CHARACTERS else f"{title[: TITLE_CHARACTERS - 8]}…{title[-7:]}"


def _payload(intent: str | None, ids: Ids) -> str:
    """Ids and no values, so that no value can break it, and an old button still finds its frame.

    Where the ids do not fit, "5+" stands for the button whose list begins with frame 5.
    """
    payloads = (
        f'/{name}{{"{FRAME_ID_ENTITY}":"{frames}"}}'
        for name in filter(None, (intent, _ANY_INTENT))
        for frames in (",".join(map(str, ids)), f"{ids[0]}+")
    )
    return next(payload for payload in payloads if len(payload.encode()) <= PAYLOAD_BYTES)


def in_full(message: Message, pending: Pending | None) -> Message:
    """A press on a button of the open question, with whatever its payload had no room for."""
    if pending is None or [entity.entity for entity in message.entities] != [FRAME_ID_ENTITY]:
        return message
    for ids in _ids(pending):
        if message.text == _payload(pending.message.intent, ids):
            return Message(pending.message.intent, {FRAME_ID_ENTITY: ",".join(map(str, ids))}, message.text)
    return message
