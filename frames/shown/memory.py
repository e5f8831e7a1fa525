"""What has been shown, as plain data of bounded size. Items are known here by the text of their key."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, frozen

from ..model import state
from ..model.errors import InputError

MOST_ITEMS = 200
MOST_LISTS = 20
MOST_CHARACTERS = 500_000

Numbered = list[str | None]
"""`None` stands for a number whose item is unknown or forgotten."""


@frozen
class Memory:
    records: dict[str, dict[str, Any]] = Factory(dict)
    """The most recently shown last."""
    lists: list[Numbered] = Factory(list)
    """The last one is the list on show, and is empty if that has ended."""
    it: list[str] = Factory(list)
    is_followed: bool = False
    """Whether a reply has named items since the last list was given."""

    @property
    def listed(self) -> Numbered:
        return self.lists[-1] if self.lists else []

    def showing(self, records: Mapping[str, dict[str, Any]]) -> Memory:
        """With a new list, for which the oldest items make room."""
        if not _fits(records):
            raise InputError(
                f"A list holds at most {MOST_ITEMS} items and {MOST_CHARACTERS:,} characters of JSON. "
                "Show fewer items, or leave out their long fields."
            )
        kept = {**{key: record for key, record in self.records.items() if key not in records}, **records}
        sizes = {key: _size(record) for key, record in kept.items()}
        while len(kept) > MOST_ITEMS or sum(sizes.values()) > MOST_CHARACTERS:
            oldest = next(iter(kept))
            del kept[oldest], sizes[oldest]
        earlier: list[Numbered] = [[key if key in kept else None for key in each] for each in self.lists if each]
        listed: Numbered = list(records)
        return Memory(kept, [*earlier, listed][-MOST_LISTS:], list(records))

    def following(self, named: Numbered, is_a_list: bool) -> Memory:
        """The first reply replaces the tool's order, which the user never saw. A later remark keeps the numbers."""
        if not named:
            return self
        known = [key for key in named if key is not None]
        it = known if len(known) > 1 or known == named else []
        is_a_remark = self.is_followed and not is_a_list and set(known) < set(self.listed)
        if len(it) == 1 or is_a_remark:
            return evolve(self, it=it, is_followed=True)
        replaces = named == self.listed or (not self.is_followed and set(known) <= set(self.listed))
        earlier = [each for each in (self.lists[:-1] if replaces else self.lists) if each]
        return Memory(self.records, [*earlier, named][-MOST_LISTS:], it, True)

    def saved(self) -> dict[str, Any]:
        """Lists give each item's position, since a key may be long."""
        at: dict[str | None, int] = {key: at for at, key in enumerate(self.records)}
        return {
            "items": list(self.records.values()),
            "lists": [list(map(at.get, each)) for each in self.lists],
            "it": list(map(at.get, self.it)),
            "followed": self.is_followed,
        }

    @classmethod
    def opened(cls, data: Mapping[str, Any], keys: Sequence[str]) -> Memory:
        key_at = dict(enumerate(keys))
        lists = [[None if at is None else key_at[at] for at in each] for each in data["lists"]]
        return cls(dict(zip(keys, data["items"])), lists, [key_at[at] for at in data["it"]], bool(data["followed"]))


def _size(record: Mapping[str, Any]) -> int:
    return len(state.dumps(record))


def _fits(records: Mapping[str, dict[str, Any]]) -> bool:
    return len(records) <= MOST_ITEMS and sum(map(_size, records.values())) <= MOST_CHARACTERS
