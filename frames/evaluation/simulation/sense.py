"""Which options make sense: those that the catalogue lists, and whose minimum is not above their maximum."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...model.settings import Catalogue
from ...model.values import key
from ...quantities.comparing import number

_LOW, _HIGH = ("min", "minimum", "lowest"), ("max", "maximum", "highest")


def bound_of(slot: str) -> tuple[int, str]:
    """-1 for a minimum, 1 for a maximum and 0 for any other slot, with the name of what it measures.

    >>> bound_of("max_price"), bound_of("priceMin"), bound_of("price")
    ((1, 'price'), (-1, 'price'), (0, 'price'))
    """
    words = re.split(r"[_\-\s]", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", slot).lower())
    side = any(word in _HIGH for word in words) - any(word in _LOW for word in words)
    return side, "_".join(word for word in words if word not in _LOW + _HIGH)


def orderings(slots: Iterable[str]) -> list[tuple[str, str]]:
    """The pairs of slots in which the first may not exceed the second, such as `price` and `max_price`."""
    bounds = {name: bound_of(name) for name in slots}
    return [(a, b) for a, low in bounds.items() for b, high in bounds.items() if low[1] == high[1] and low < high]


def is_in_order(values: Mapping[str, Any], pairs: Iterable[tuple[str, str]]) -> bool:
    amounts = ((number(values.get(low)), number(values.get(high))) for low, high in pairs)
    return all(low is None or high is None or low <= high for low, high in amounts)


def is_listed(values: Mapping[str, Any], catalogue: Catalogue | None) -> bool:
    if catalogue is None:
        return True
    item = values.get(catalogue.by)
    if item is not None and key(item) not in catalogue.items:
        return False
    for slot, anywhere in catalogue.choices.items():
        allowed = anywhere if item is None else set(map(key, catalogue.items[key(item)].get(slot, ())))
        value = values.get(slot, [])
        if any(key(each) not in allowed for each in (value if isinstance(value, list) else [value])):
            return False
    return True


def default_for(slot: str, values: Mapping[str, Any], catalogue: Catalogue | None) -> Any:
    allowed = catalogue.items.get(key(values.get(catalogue.by)), {}) if catalogue else {}
    return next(iter(allowed.get(slot, ())), None)
