"""One thing that a message talks about."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ..model.message import Message
from .ranges import Range
from .wording import Wording
from .words import Words


class Pointer(NamedTuple):
    """Words or a `mention` that pick frames by something other than their values."""

    kind: Literal["ordinal", "least", "most", "middle", "other", "all", "back", "list", "everything"]
    slot: str | None = None
    """The slot that `least` and `most` compare."""
    rank: int = 1
    """2 for "the second", "the second cheapest" or "the second list"; -1 for "the last"."""
    size: int = 1
    """2 for "the first two"."""
    negated: bool = False
    separate: bool = False
    """Whether an "and", an "or" or a comma comes before it."""
    from_words: bool = True
    text: str = ""
    at: int = -1
    """Where it starts in the message, if it was read from the words."""
    may_be_day: bool = False
    """As in "a table for the 7th": past the end of the list it is a date, and no miss."""


class Item(dict[str, Any]):
    """The frame slot values said for one item. Policies receive it as `framed_entities`."""

    excluded: Mapping[str, tuple[Any, ...]] = {}
    """The values said with the role `not`."""
    pointers: tuple[Pointer, ...] = ()
    ranges: tuple[Range, ...] = ()
    """Such as "under 100". An entity that gives the 100 is not among the values."""
    wording: Wording = Wording()
    """The item's share of the text."""
    mentioned: bool = False
    """Whether a `mention` or a button points at a frame, which makes a wish a reference."""
    answers_request: bool = False
    """Whether the message's only value answers the slot that the bot asked for."""
    something_else: bool = False
    """Whether the message turns down the options of a question."""
    changes: Item | None = None
    """What is written to the frame that is picked: an `update`'s changes, and values that do not identify."""
    source: Message | None = None
    """For an `update`: the part of the message that picks this item's frame."""
    taken: frozenset[int] = frozenset()
    """The frames that the message's earlier items resolved to."""
    fillers: frozenset[str] = frozenset()
    """Words that are no part of a name, such as "the"."""

    @property
    def words(self) -> Words | None:
        """The bot's word lists, if the item was read from a message."""
        return self.wording.words if self.wording.vocabulary else None

    def but(self, values: Mapping[str, Any] | None = None, **changes: Any) -> Item:
        """A copy with other values or attributes."""
        item = Item(self if values is None else values)
        vars(item).update(vars(self), **changes)
        return item
