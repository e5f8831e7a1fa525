"""A token is a word, a phrase of the word lists, or a run of tokens that a pattern has given one meaning."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from attrs import define

# What patterns and entities make of tokens, and what each is called in an explanation.
MADE = {
    "VALUE": "entity",
    "MEASURED": "entity",  # a value that is an amount or a time
    "CHANGE": "entity",  # a value that is written, and picks nothing
    "SHARED": "entity",  # a shared slot's value
    "NAME": "name",
    "SLOT": "slot",
    "NUMBER": "",
    "FIGURE": "",  # a price, a time or a date
    "RANGE": "range",
    "COUNT": "count",
    "SELECT": "pointer",
    "POOL": "pointer",
    "OTHER": "pointer",
    "BESIDE": "pointer",
    "IT": "pointer",
    "THERE": "pointer",  # the IT of "is there"
    "THING": "pointer",  # the "one" of "the red one"
    "TALK": "talk",
    "CLAUSE": "talk",  # a word that starts a clause here, as "so" does in "so add it"
    "WORD": "",
    "NOUN": "",  # a verb that is used as one
    "UNIT": "",  # what the thing under discussion is counted in
    "UNSERVED": "",  # a comparison that no slot serves
}

POINTING = frozenset(("NAME", "SELECT", "OTHER", "BESIDE"))
PICKING = POINTING | {"THING"}
MEANING_A_THING = PICKING | {"VALUE", "RANGE", "IT"}
VERBS = frozenset(("adding", "removing", "requests", "swaps"))

# The roles that patterns give to words.
NAMING = "naming"
"""Where the thing itself would be named: "add a *bag*"."""
DESCRIBING = "describing"
"""The "red" of "the red one"."""
RESTRICTING = "restricting"
"""The "pool" of "the one with a pool"."""
MAYBE_NAMING = "maybe naming"
"""The "hostel" of "how much is the hostel?"."""
ATTRIBUTE = "attribute"
"""The "warranty" of "what is the warranty?"."""
STOCKING = "stocking"
"""The "tents" of "do you sell tents?"."""
POINTED_AT = "pointer"
"""The "house" of "this house"."""
SAID_OF_IT = "said of it"
"""The "spicy" of "it is spicy"."""
ABOUT_IT = "about it"
"""The "Friday" of "book it for Friday"."""
ASKED = "asked"
"""The "pool" of "does it have a pool?"."""
ASKED_FOR = "asked for"
"""The "pool" of "is there a pool?", which has the shape of "is there a hostel?"."""
REASON = "reason"
TAKEN_OFF = "taken off"
"""The "honey" of "take the honey off"."""
COPIED = "copied"
"""The "size" of "in the same size"."""

ASIDES = frozenset((ABOUT_IT, ASKED, ASKED_FOR, REASON))
SEEKING = frozenset((DESCRIBING, RESTRICTING, STOCKING))


class Kind(NamedTuple):
    """What patterns see of a token."""

    tags: frozenset[str]
    """The word lists that have it, and classes such as "noun" and "NAME"."""
    code: str
    """One letter that stands for these tags."""
    why: str


@define(eq=False)
class Token:
    word: str
    """Without case and accents."""
    start: int
    end: int
    tags: frozenset[str]
    code: str
    why: str
    """What explains it, or nothing."""
    meaning: Any = None
    role: str = ""
    sign: float = 1
    """Below zero after a negation."""


def tags_of(tokens: Iterable[Token]) -> set[str]:
    tags: set[str] = set()
    for token in tokens:
        tags |= token.tags
    return tags
