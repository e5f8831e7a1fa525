"""The values that simulated users and bots can give each slot."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ...domain.files import read_yaml
from ...domain.reader import as_list, at
from ...model.errors import InputError, brief, suggest
from ...model.message import Entity
from ...model.settings import NOT_ROLE, Catalogue, Settings, Slot
from ...model.values import checked, key
from .sense import bound_of

_ADJECTIVES = ("amber", "birch", "coral", "dusty", "eastern", "frosty", "golden", "hollow", "ivory", "jade")
_NUMBERS = (2, 3, 5, 8, 12, 20, 35, 50, 80, 120)


def read_values(path: Path, settings: Settings) -> dict[str, list[Any]]:
    """A YAML or JSON file that maps slot names to lists of values."""
    data = read_yaml(path)
    if not isinstance(data, Mapping) or not data:
        raise InputError(f"{path}: holds no values. Give each slot a line such as 'city: [Goa, Bali]'.")
    for name, values in data.items():
        if str(name) not in settings.slots:
            raise InputError(at(data, name, f"the domain has no slot '{name}'. {suggest(name, settings.slots)}"))
        if not isinstance(values, list) or not values or not all(map(_is_sayable, values)):
            problem = f"'{name}' holds {brief(values)}. Give a list of words or numbers, such as [Goa, Bali]."
            raise InputError(at(data, name, problem))
    try:
        return {str(name): [checked(value, name) for value in values] for name, values in data.items()}
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def known_values(slot: Slot, heard: Sequence[Entity]) -> list[Any]:
    """From the domain, and from the entities `heard` in the bot's NLU data."""
    if slot.type == "bool":
        return [True, False]
    if slot.values:
        return distinct(slot, slot.values)
    names = {mapping.entity for mapping in slot.mappings} | {slot.name}
    roles = {None, NOT_ROLE, *(mapping.role for mapping in slot.mappings)}
    ours = [entity for entity in heard if entity.entity in names]
    said = [entity.value for entity in ours if entity.role in roles] or [entity.value for entity in ours]
    if _is_numeric(slot):
        said = [amount for amount in map(key, said) if isinstance(amount, int | float)] or said
    in_domain = [*slot.aliases, *(value for group in slot.exclusive for value in group)]
    found = distinct(slot, [*in_domain, *said])
    return distinct(slot, [*found, *as_list(slot.initial_value)]) if found else []


def listed_values(catalogue: Catalogue | None) -> dict[str, Sequence[Any]]:
    if catalogue is None:
        return {}
    lists = {catalogue.by: catalogue.names, **catalogue.choices}
    return {slot: list(values.values()) for slot, values in lists.items() if any(map(_is_sayable, values.values()))}


def made_up_values(slot: Slot) -> list[Any]:
    return list(_NUMBERS) if _is_numeric(slot) else [f"{word} {slot.name.replace('_', ' ')}" for word in _ADJECTIVES]


def distinct(slot: Slot, values: Iterable[Any]) -> list[Any]:
    """Under their main names, each in its first spelling."""
    found: dict[object, Any] = {}
    for value in map(slot.main_name, filter(_is_sayable, values)):
        found.setdefault(key(value), value)
    return list(found.values())


def _is_numeric(slot: Slot) -> bool:
    is_compared = slot.least or slot.most or bound_of(slot.name)[0]
    return slot.type == "float" or type(slot.initial_value) is int or bool(is_compared)


def _is_sayable(value: Any) -> bool:
    return isinstance(value, int | float) or isinstance(value, str) and bool(value.strip())
