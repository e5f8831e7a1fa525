"""A bot's frame settings, as the engine uses them. `frames.domain` builds them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, field, frozen

from .values import key

REF_SLOT = "ref"
REQUESTED_SLOT = "requested_slot"
MENTION_ENTITY = "mention"
FRAME_ID_ENTITY = "frame_id"
NOT_ROLE = "not"
NEW_ROLE = "new"
NUMBERED_LISTS = ("tens", "powers", "decades", "months", "weekdays", "times_of_day", "ordinals", "numbers")
"""The word lists that hold a row of phrases for each of 1, 2, 3..."""


@frozen
class SlotMapping:
    """One of Rasa's ways to fill a slot from a message."""

    type: str
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    any_role: bool = False
    value: Any = None
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    conditions: tuple[tuple[str | None, str | None], ...] = ()  # active loop, requested slot
    written: str = field(default="", eq=False, repr=False)
    """The mapping as JSON. Rasa tells whether two slots share an entity by comparing their mappings as written."""


@frozen
class Slot:
    name: str
    type: str = "any"
    in_frame: bool = True
    initial_value: Any = None
    carry_over: bool = False
    aliases: Mapping[str, tuple[Any, ...]] = Factory(dict)
    least: tuple[str, ...] = ()
    most: tuple[str, ...] = ()
    exclusive: tuple[tuple[Any, ...], ...] = ()
    renamed_from: tuple[str, ...] = ()
    mappings: tuple[SlotMapping, ...] = ()
    values: tuple[Any, ...] = ()
    identifies: bool = True
    collections: tuple[str, ...] = ()
    """The collections whose frames alone have this slot. Empty for an ordinary slot."""
    fixed: bool = False
    """Whether only the backend sets the slot. A user's value here picks a frame, and is never written."""
    starts_item: bool = False
    """Whether the slot's value is a thing ordered, so that each such value gets a frame of its own."""
    is_list: bool = field(init=False, eq=False, repr=False)
    _main_names: Mapping[Hashable, Any] = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        names = {key(name): main for main, others in self.aliases.items() for name in (main, *others)}
        object.__setattr__(self, "_main_names", names)
        object.__setattr__(self, "is_list", self.type == "list")

    def stored(self, value: Any) -> Any:
        """A value as the slot keeps it: under its main name, and as a list in a list slot."""
        if self.is_list and value is not None:
            return [self.main_name(each) for each in (value if isinstance(value, list) else [value])]
        return self.main_name(value)

    def main_name(self, value: Any) -> Any:
        return self._main_names.get(key(value), value) if self._main_names else value

    def collect(self, held: list[Any] | None, added: list[Any], removed: tuple[Any, ...] = ()) -> list[Any]:
        """A list slot's value after a message. Exclusive values replace each other."""
        gone = {key(value) for value in removed}
        result = [value for value in held or () if key(value) not in gone]
        for value in added:
            if key(value) not in map(key, result):
                rivals = self.rivals(value)
                result = [kept for kept in result if key(kept) not in rivals] + [value]
        return result

    def rivals(self, value: Any) -> set[Hashable]:
        """The keys of the values that `value` replaces."""
        groups = ({key(self.main_name(each)) for each in group} for group in self.exclusive)
        return {rival for group in groups if key(value) in group for rival in group} - {key(value)}


class SlotTable(dict[str, Slot]):
    """A bot's frame slots, and which of them each kind of frame has."""

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        super().__init__(slots)
        kinds = {name for slot in slots.values() for name in slot.collections}
        self._of_kind = {kind: {n: s for n, s in slots.items() if kind in s.collections} for kind in kinds}
        self.ordinary = {name: slot for name, slot in slots.items() if not slot.collections}

    def of(self, collection: str | None) -> Mapping[str, Slot]:
        """The slots of a frame in this collection or, for `None`, outside the collections."""
        return self._of_kind.get(collection or "", self.ordinary)


@frozen
class Collection:
    name: str
    words: tuple[str, ...] = ()
    count: str | None = None
    slots: tuple[str, ...] = ()


@frozen(eq=False)
class Catalogue:
    by: str
    names: Mapping[Hashable, Any]
    """Each item's name, by its `key`."""
    items: Mapping[Hashable, Mapping[str, tuple[Any, ...]]]
    """The values that each item allows for each slot, by the `key` of its name."""
    choices: Mapping[str, Mapping[Hashable, Any]]
    """For each slot that the catalogue governs, the values that any item allows, by their `key`."""


@frozen(cache_hash=True)
class FrameIntent:
    """An intent's frame settings."""

    name: str | None = None
    can_contain_frame_ref: bool = False
    on_frame_match_failed: Literal["create_new", "most_recent", "stay"] = "create_new"
    on_frame_ref_identified: Literal["switch", "populate", "remove", "copy", "update", "undo"] = "switch"
    on_frame_ambiguous: Literal["most_recent", "ask"] = "most_recent"
    forget: tuple[str, ...] = ()
    into: str | None = None
    within: str | None = None
    searches: bool = False
    policy_decides: bool = False

    @property
    def states_wishes(self) -> bool:
        return self.on_frame_match_failed == "create_new" and self.on_frame_ref_identified not in ("update", "undo")


@frozen
class Form:
    required_slots: tuple[str, ...] = ()
    ignored_intents: tuple[str, ...] = ()


@frozen(eq=False)
class WordLists:
    lists: Mapping[str, Any]
    extremes: Mapping[str, tuple[str, str]] = Factory(dict)
    """The domain's own phrases: `("least" or "most", slot)` for "cheapest", `("collection", name)` for "basket"."""


@frozen
class Settings:
    """`slots` holds the frame slots and the shared ones, in domain order."""

    slots: Mapping[str, Slot]
    intents: Mapping[str, FrameIntent]
    words: WordLists = field(eq=False, repr=False)
    entities: tuple[str, ...] = ()
    forms: Mapping[str, Form] = Factory(dict)
    policy: str = "rules"
    policy_options: Mapping[str, Any] = Factory(dict)
    max_frames: int = 100
    threshold: float = 0.8
    folder: Path | None = None  # where the domain lives, and its policy and model are looked for
    policy_timeout: float = 10
    read_text: bool = True
    runs_in: Literal["action_server", "rasa"] = "action_server"
    actions_may_edit: bool = False
    key: tuple[str, ...] = ()
    collections: Mapping[str, Collection] = Factory(dict)
    catalogue: Catalogue | None = field(default=None, repr=False)
    label: str | None = None
    """The template by which a frame is named to the user."""
    examples: Mapping[str, tuple[str, ...]] = field(factory=dict, repr=False)
    """The bot's NLU examples for each intent with frame settings, in lower case, with "_" where an entity stood."""
    most_answers: int = 4
    """Of a question, with "something else"."""
    frame_slots: SlotTable = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "frame_slots", SlotTable({n: s for n, s in self.slots.items() if s.in_frame}))

    def intent(self, name: str | None) -> FrameIntent:
        return self.intents.get(name or "") or FrameIntent(name)
