"""Data as YAML text that reads back the same under YAML 1.1 and 1.2."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import yaml

from .files import Located, use_yaml_1_2


class Dumper(yaml.SafeDumper):
    """Quotes whatever YAML 1.1 or 1.2 would read as something other than text."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


use_yaml_1_2(Dumper)
Dumper.add_representer(Located, Dumper.represent_dict)


def dump_yaml(data: Any, *, flow: bool | None = False) -> str:
    return str(yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=110, default_flow_style=flow))


def flow(value: Any) -> str:
    """A value as YAML on one line.

    >>> flow({"city": "Goa", "note": "no", "days": [1, "2"]})
    '{city: Goa, note: "no", days: [1, "2"]}'
    """
    if isinstance(value, str | int | float | None):
        return _scalar(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join([f"{_key(name)}: {flow(each)}" for name, each in value.items()]) + "}"
    return "[" + ", ".join(map(flow, value)) + "]"


def _key(name: Any) -> str:
    """YAML takes a key of over 1,024 characters only after a question mark."""
    text = _scalar(name)
    return f"? {text}" if len(text) > 250 else text


# PyYAML's emitter is slow, and a file repeats few values many times.
@lru_cache(maxsize=10_000, typed=True)
def _scalar(value: str | float | None) -> str:
    def dumped(style: str | None) -> str:
        options: dict[str, Any] = {"default_flow_style": True, "allow_unicode": True, "width": float("inf")}
        return str(yaml.dump([value], Dumper=Dumper, default_style=style, **options))[1:-2]

    if isinstance(value, str):
        value = value.encode(errors="replace").decode()  # YAML cannot hold half of a surrogate pair
    text = dumped(None)
    holds_double_quotes = '"' in text and text.isprintable()  # as a payload does
    return dumped('"') if text.startswith("'") and not holds_double_quotes else text
