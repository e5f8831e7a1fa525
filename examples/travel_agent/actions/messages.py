"""What the user has just said. `read_message` finds the values, and those that are turned down."""

import re
from typing import Any

from text_to_num import alpha2digit

from frames.rasa import read_message
from frames.toolkit import number, words_of

from .catalogue import place_named

_PEOPLE = dict.fromkeys(("me", "i", "myself", "alone", "solo", "my", "our", "a", "an", "wife", "husband"), 1)
_PEOPLE |= dict.fromkeys(("couple", "both", "parents", "honeymoon"), 2)
_PEOPLE |= dict.fromkeys(("friends", "kids", "children", "family", "few", "cousins", "colleagues"), None)


def intent_of(tracker) -> str | None:
    return tracker.get_intent_of_latest_message(skip_fallback_intent=False)


def words(tracker) -> set[str]:
    return set(words_of(tracker.latest_message.get("text") or ""))


def said(tracker) -> dict[str, Any]:
    """The last value of each entity. An amount is the budget of one person, unless it is a lower limit."""
    message = read_message(tracker)
    values = {entity: values[-1] for entity, values in message.values.items()}
    if len(message.values.get("stars", ())) > 1:  # "4 or 5 stars"
        values["stars"] = None
    if (company := values.pop("company", None)) and not tracker.get_slot("travellers"):
        values.setdefault("travellers", company)  # "let me check with my wife" must not change a head count
    if amount := whole_number(values.pop("amount", None)):
        sharing = "in_all" in values and head_count(tracker.get_slot("travellers"))
        is_floor = any(each.low == amount and each.high is None for each in message.ranges)
        values["budget"] = None if is_floor else amount // (sharing or 1)
    return values


def named(tracker, refused: bool = False, entities: tuple[str, ...] = ("destination",)) -> list[str]:
    """The places that the message asks for, or else turns down."""
    found = read_message(tracker).excluded if refused else read_message(tracker).values
    return [place_named(each) if name == "destination" else each for name in entities for each in found.get(name, ())]


def travellers(tracker) -> int | None:
    return head_count(said(tracker).get("travellers") or tracker.get_slot("travellers"))


def whole_number(value: object) -> int | None:
    """15000 for "15,000", "15k" or "fifteen thousand"."""
    found = number(str(value)) or number(alpha2digit(str(value), "en", 0))
    return None if found is None else round(found)


def head_count(value: object) -> int | None:
    """3 for "three", "2 adults and a child", "me and two friends" or "with my parents"."""
    text = str(value).lower()
    parts = re.split(r",|&|\+|\b(?:and|n|with|plus)\b|(?<=adults) |(?<=^me) ", text)
    counts = [_people_in(part) for part in parts if part.strip()]
    leaves_out_speaker = text.startswith(("with ", "my ")) and not {"me", "i", "myself"} & set(words_of(text))
    return sum(counts) + leaves_out_speaker if counts and None not in counts else None


def _people_in(part: str) -> int | None:
    counts = [_PEOPLE[word] for word in words_of(part) if word in _PEOPLE]
    return whole_number(part) or (counts[-1] if counts else None)
