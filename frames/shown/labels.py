"""What each item is called in a list, a question and a sentence for the model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..model.frame import Frame
from ..model.labels import LONGEST_NAME, Kind, kind_of, label_of, slots_in
from ..model.values import show, words_of
from .fields import slot_name

Values = Mapping[str, Any]


def template_of(label: str) -> str:
    """A label is a field, or a text with fields in braces."""
    return label if "{" in label else f"{{{label}}}"


def naming_field(items: Sequence[Values], key: str, label: str | None) -> str:
    """The label's field that looks most like a name. Without a label, the field that does."""

    def rank(field: str) -> tuple[bool, ...]:
        held = [item[field] for item in items if field in item]
        is_name = all(kind_of(value) is Kind.NAME and len(value) <= LONGEST_NAME for value in held)
        is_called_one = not {"name", "title"}.isdisjoint(words_of(slot_name(field)))
        return field not in ("name", "title"), not is_called_one, not is_name, field == key

    return min((slots_in(template_of(label)) if label else _all_fields(items)) or [key], key=rank)


def labels_of(items: Sequence[Values], key: str, label: str | None) -> list[str]:
    """Items that would be called the same get a value that tells them apart: "Linen dress (navy)"."""
    naming = naming_field(items, key, label)
    names = [_line(_filled(label, item) or item.get(naming, "")) or _line(item[key]) for item in items]
    namesakes: dict[str, list[Values]] = {}
    for name, item in zip(names, items):
        namesakes.setdefault(name, []).append(item)
    telling = {name: _telling_fields(alike, key) for name, alike in namesakes.items() if len(alike) > 1}
    details = [
        ", ".join(_line(item[field]) for field in telling.get(name, ()) if field in item)
        for name, item in zip(names, items)
    ]
    return [f"{name} ({detail})" if detail else name for name, detail in zip(names, details)]


def _telling_fields(alike: Sequence[Values], key: str) -> list[str]:
    def kinds(fields: list[str]) -> int:
        return len({tuple(_line(item.get(field, "")) for field in fields) for item in alike})

    short = [f for f in _all_fields(alike) if f != key and all(_is_short(item.get(f, "")) for item in alike)]
    chosen: list[str] = []
    for field in [*short, key]:
        chosen += [field] * (kinds([*chosen, field]) > kinds(chosen))
    return chosen


def _is_short(value: Any) -> bool:
    return len(text := show(value)) <= LONGEST_NAME // 2 and "://" not in text and not isinstance(value, bool)


def _all_fields(items: Sequence[Values]) -> list[str]:
    return list(dict.fromkeys(field for item in items for field in item))


def _filled(label: str | None, item: Values) -> str | None:
    return label_of(template_of(label), Frame(dict(item), None, 0, 0, None)) if label else None


def _line(value: Any) -> str:
    """A line break in a value must not start a numbered line of its own."""
    return " ".join("".join(letter for letter in show(value) if letter.isprintable() or letter.isspace()).split())
