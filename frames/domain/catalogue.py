"""Reading the catalogue, which lists the values that each item allows."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

from ..model.errors import brief, suggest
from ..model.settings import Catalogue, Slot
from ..model.values import key
from .fields import Fields
from .files import read_yaml

VERSION = 1
_WHAT = "the catalogue"


def catalogue_data(section: Mapping[str, Any], folder: Path | None) -> Any:
    """What the `frames` section's `catalogue` says, with a file's name replaced by its content."""
    given = section.get("catalogue")
    return read_yaml((folder or Path()) / given.replace("\\", "/")) or {} if isinstance(given, str) else given


def parse_catalogue(
    fields: Fields, section: Mapping[str, Any], slots: Mapping[str, Slot], folder: Path | None
) -> Catalogue | None:
    if (data := catalogue_data(section, folder)) is None:
        return None
    if not (isinstance(data, Mapping) and data.get("by") and data.get("items") and isinstance(data["items"], Mapping)):
        example = "{by: drink, items: {latte: {size: [small, large]}}}"
        fields.mistake(section, "catalogue", f"{_WHAT} needs 'by' and 'items', as in {example}, or a file with them.")
        return None
    fields.known_keys(data, ("version", "by", "items"), _WHAT)
    if str(data.get("version", VERSION)) != str(VERSION):
        problem = f"{_WHAT} has version {brief(data['version'])}, and this release reads {VERSION}. Upgrade."
        fields.mistake(data, "version", problem)
    single = [name for name, slot in slots.items() if not slot.is_list]
    if (by := fields.name(data, "by", _WHAT, single, "frame slot for one value")) is None:
        return None

    names: dict[Hashable, Any] = {}
    items: dict[Hashable, dict[str, tuple[Any, ...]]] = {}
    choices: dict[str, dict[Hashable, Any]] = {}
    others, unknown = {name: slot for name, slot in slots.items() if name != by}, set()
    for written in data["items"]:
        name, what = slots[by].main_name(written), f"{_WHAT}'s item '{written}'"
        if key(name) in names:
            fields.mistake(data["items"], written, f"{what} is the same as '{names[key(name)]}'. Keep one.")
        names[key(name)], allowed = name, items.setdefault(key(name), {})
        options = fields.mapping(data["items"], written, what)
        for slot, values in options.items():
            if slot in others:
                allowed[slot] = tuple(map(others[slot].main_name, fields.scalars(options, slot, values, what)))
                choices.setdefault(slot, {}).update({key(value): value for value in allowed[slot]})
            elif slot not in unknown:  # a slip that is repeated for thousands of items is told once
                unknown.add(slot)
                fields.mistake(options, slot, f"{what} lists '{slot}', which is no frame slot. {suggest(slot, others)}")
    return Catalogue(by, names, items, choices)
