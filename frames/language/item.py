"""One thing that a message talks about, as a policy receives it."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import Any, Literal

from ..model.message import Message
from ..quantities.reading import Locale
from ..resolve.reference import Doubt, Range, Reference
from .meanings import How
from .released import Pointer, Wording, pointers_of, with_pointers, with_wording

Deed = Literal["copy", "update", "remove", "order", "swap out", "swap in"]


class Item(dict[str, Any]):
    """The frame slot values said for one item. Policies receive it as `framed_entities`."""

    excluded: Mapping[str, tuple[Any, ...]] = {}
    """The values said with the role `not`."""
    mentioned: bool = False
    """Whether a `mention` or a button points at a frame, which makes a wish a reference."""
    answers_request: bool = False
    """Whether the message's only value answers the slot that the bot asked for."""
    something_else: bool = False
    """Whether the message turns down the options of a question."""
    changes: Item | None = None
    """What is written to the frame that is picked: an `update`'s changes, options, and values that do not identify."""
    source: Message | None = None
    """For an `update`: the part of the message that picks this item's frame."""
    taken: frozenset[int] = frozenset()
    """The frames that the message's earlier items resolved to."""

    _said = Reference()
    """All that the words say, apart from the values."""
    _wording = Wording()
    _deed: Deed | None = None
    """What the words ask for, where that is not what the intent does."""
    _count: tuple[str, How] = "", "exactly"
    """The slot of the count among the changes, and how it is meant."""
    _things: Set[str] = frozenset()
    """The slots that are known to hold the thing ordered."""
    _is_unasked = False
    """Whether the words may not ask for the edit, whatever they pick."""
    _is_put_back = False
    """Whether the words ask to have it back."""
    _is_amid_talk = False
    """Whether some of the message was set aside as small talk."""
    _portioned: float = 0
    """How many of its line the items before it have taken."""
    _is_same = False
    """Whether it means the same frame as the item before it."""
    _collections: tuple[str, ...] = ()
    """The collections that the message names."""

    @property
    def _reference(self) -> Reference:
        return Reference(self, self.excluded, *self._said[2:])

    @property
    def _written(self) -> Item:
        """The `changes`, or an empty item. `or` would lose changes that only take a value off."""
        return Item() if self.changes is None else self.changes

    @property
    def _has_changes(self) -> bool:
        return self.changes is not None and bool(self.changes or self.changes.excluded)

    @property
    def _is_told(self) -> bool:
        """Whether a value, a name, a pointer, a figure or a description tells which frame is meant."""
        return bool(self or self._said.picks or self._said.ranges or self._said.is_described)

    @property
    def pointers(self) -> tuple[Pointer, ...]:
        return pointers_of(self._said)

    @pointers.setter
    def pointers(self, pointers: tuple[Pointer, ...]) -> None:
        self._said = with_pointers(self._said, pointers)

    @property
    def ranges(self) -> tuple[Range, ...]:
        """Such as "under 100". An entity that gives the 100 is not among the values."""
        return self._said.ranges

    @ranges.setter
    def ranges(self, ranges: tuple[Range, ...]) -> None:
        self._said = self._said._replace(ranges=tuple(ranges))

    @property
    def wording(self) -> Wording:
        """The item's share of the text."""
        return self._wording

    @wording.setter
    def wording(self, wording: Wording) -> None:
        self._wording, self._said = wording, with_wording(self._said, wording)

    @property
    def words(self) -> Locale | None:
        """What `number` and `narrow` need to read values in the bot's language, if the item was read from a message."""
        return self._said.locale if self.wording.vocabulary else None

    @property
    def fillers(self) -> frozenset[str]:
        """Words that are no part of a name, such as "the"."""
        return self._said.locale.fillers

    @fillers.setter
    def fillers(self, fillers: frozenset[str]) -> None:
        self._said = self._said._replace(locale=Locale(fillers=fillers))

    def _doubt(self, doubt: Doubt) -> None:
        self._said = self._said._replace(doubt=max(self._said.doubt, doubt))

    def but(self, values: Mapping[str, Any] | None = None, **changes: Any) -> Item:
        """A copy with other values or attributes."""
        item = Item(self if values is None else values)
        vars(item).update(vars(self))
        for name, value in changes.items():
            setattr(item, name, value)
        return item
