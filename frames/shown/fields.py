"""The caller's objects as JSON, and that as the flat values of a frame."""

from __future__ import annotations

import dataclasses
import math
import re
from collections.abc import Iterator, Mapping, Set
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from typing import Any

import attrs

from ..model import limits
from ..model.errors import InputError, brief

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_AMOUNTS = ("amount", "value", "price")


def record_of(item: object) -> dict[str, Any]:
    if _fields(item) is None:
        raise InputError(f"An item must be a dict, or a dataclass, attrs or Pydantic object, not {brief(item)}.")
    return dict(plain(item))


def plain(value: Any, depth: int = 0) -> Any:
    """A value as JSON holds it. Whatever JSON lacks, such as a UUID, becomes its text."""
    if depth > limits.NESTING:
        raise InputError(f"An item is nested over {limits.NESTING} deep, or contains itself. Show a flatter copy.")
    if isinstance(value, Enum):
        return plain(value.value, depth + 1)
    if (fields := _fields(value)) is not None:
        return {str(name): plain(each, depth + 1) for name, each in fields.items()}
    if isinstance(value, list | tuple | Set):
        return [plain(each, depth + 1) for each in (sorted(value, key=str) if isinstance(value, Set) else value)]
    return _scalar(value)


def _scalar(value: Any) -> Any:
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return f"{value.total_seconds() / 60:g} min"
    if isinstance(value, Decimal):
        return f"{value:f}"
    return value if value is None or isinstance(value, int) else str(value)


def _fields(value: Any) -> Mapping[Any, Any] | None:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, type):
        return None
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if attrs.has(type(value)):
        return attrs.asdict(value, recurse=False)
    dump = getattr(value, "model_dump", None) or getattr(value, "_asdict", None)
    dump = dump or (hasattr(value, "__fields__") and value.dict)  # Pydantic 1, which Rasa 3.6 pins
    return dump() if dump else None


def flat(record: Mapping[str, Any]) -> dict[str, Any]:
    """
    >>> flat({"size": {"eu": 38}, "price": {"amount": "9.50", "currency": "EUR"}, "note": None})
    {'size.eu': 38, 'price.amount': '9.50', 'price.currency': 'EUR'}
    """
    return dict(_leaves(record, ""))


def _leaves(record: Mapping[str, Any], path: str) -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{path}{name}.")
        elif value is not None:
            yield f"{path}{name}", value


def slot_name(path: str) -> str:
    """The reader knows a price by a word of its slot's name: `unit_price`, and not `unitPrice`."""
    return re.sub(r"\W", "_", _HUMP.sub("_", path)).lower()


def with_currencies(values: Mapping[str, Any]) -> dict[str, Any]:
    """An amount takes the currency beside it, so that 900 yen never compares as more than 20 euros."""
    joined = dict(values)
    for path in [path for path in values if path.rpartition(".")[2] == "currency"]:
        for amount in values.keys() & {path.removesuffix("currency") + name for name in _AMOUNTS}:
            if str(values[amount]).replace(".", "", 1).isdigit():
                joined[amount] = f"{values[amount]} {values[path]}"
    return joined
