"""The buttons of "which one?", within what every channel takes."""

from __future__ import annotations

from ..model.message import Message
from ..model.question import Pending
from ..model.settings import FRAME_ID_ENTITY

MOST_BUTTONS = 3  # with more, Rasa's Messenger channel sends none
TITLE_CHARACTERS = 20  # Messenger and WhatsApp
PAYLOAD_BYTES = 64  # Telegram
_ANY_INTENT = "nlu_fallback"  # the one intent that every domain has, and that starts nothing by itself


def buttons_for(pending: Pending, titles: list[str]) -> list[dict[str, str]]:
    """`titles` ends in "something else" if the question has that answer."""
    titles = [*titles[:-1][: MOST_BUTTONS - 1], titles[-1]]
    short = [_shortened(title) for title in titles]
    if len(set(short)) < len(short):
        short = [_shortened(f"{number}. {title}") for number, title in enumerate(titles, 1)]
    return [{"title": t, "payload": _payload(pending.message.intent, ids)} for t, ids in zip(short, _ids(pending))]


def _ids(pending: Pending) -> list[tuple[int, ...]]:
    """The frames behind each button. The last takes in any option that has no room for its own."""
    options = pending.question.frame_ids
    first = min(MOST_BUTTONS, len(options)) - 1
    return [*options[:first], tuple(id for ids in options[first:] for id in ids)]


def _shortened(title: str) -> str:
    """Names often differ only at the end ("... Resort Goa", "... Resort Bali"), so the middle goes."""
    return title if len(title) <= TITLE_CHARACTERS else f"{title[: TITLE_CHARACTERS - 8]}…{title[-7:]}"


def _payload(intent: str | None, ids: tuple[int, ...]) -> str:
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
