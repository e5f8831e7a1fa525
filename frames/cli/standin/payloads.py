"""Messages that name their own intent and entities, as buttons send them."""

from __future__ import annotations

import json
import re

from ...model.errors import InputError, brief
from ...model.message import Message

_PAYLOAD = re.compile(r"/(?P<intent>[^\s{@]+)(?:@[0-9.]+)?\s*(?P<entities>.*)", re.DOTALL)
_EXAMPLE = 'Write it like /inform{"city": "Goa"}.'


def parse_payload(text: str) -> Message:
    """The message that `/intent` or `/intent{"entity": value}` stands for. A list gives one entity for each value.

    >>> parse_payload('/inform{"city": ["Goa", "Bali"]}').entities[1].value
    'Bali'
    """
    text = text.strip()
    found = _PAYLOAD.fullmatch(text)
    if not found:
        raise InputError(f"{brief(text)} names no intent. {_EXAMPLE}")
    try:
        entities = json.loads(found["entities"] or "{}")
    except (ValueError, RecursionError):
        entities = None
    if not isinstance(entities, dict):
        raise InputError(f"{brief(found['entities'])} is not a JSON object. {_EXAMPLE}")
    return Message(found["intent"], entities, text)
