"""Data as YAML text that reads back the same under YAML 1.1 and 1.2."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from .files import Loader, Located, use_yaml_1_2

Keys = tuple[str, ...]
_WIDTH = 110


class Comment(NamedTuple):
    text: str
    keys: Keys
    """The way to the entry that it is about."""
    is_trailing: bool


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


def variables_in(text: str) -> set[str]:
    """The values in which Rasa replaces `${NAME}` by an environment variable: those that have no quotes."""
    tokens = yaml.scan(text, Loader)
    return {t.value for t in tokens if isinstance(t, yaml.ScalarToken) and t.plain and "${" in t.value}


def dump_for_rasa(content: Any, variables: Collection[str] = ()) -> str:
    """A price such as "${price}" keeps its quotes, and a variable stays without."""

    class KeepingQuotes(Dumper):
        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
            return super().represent_scalar(tag, value, "'" if "${" in value and value not in variables else style)

    return str(yaml.dump(content, Dumper=KeepingQuotes, allow_unicode=True, sort_keys=False, width=_WIDTH))


def with_comments(content: Mapping[str, Any], comments: Sequence[Comment], variables: Collection[str]) -> str:
    """YAML as a person would lay it out. Each comment stands by its entry or, if that is gone, by the one above it."""

    def entry(keys: Keys, key: Any, value: Any) -> Iterator[str]:
        within = [each for each in comments if each.keys[: len(keys)] == keys]
        inner = set(map(str, value)) if isinstance(value, Mapping) else set()
        own = [each for each in within if inner.isdisjoint(each.keys[len(keys) :][:1])]
        line = f"{flow(key)}: {flow(value)}"
        has_variables = any(flow(each) in line for each in variables)  # which need quotes between brackets
        if inner and (len(keys) == 1 or has_variables or own != within or len(line) + 2 * len(keys) > _WIDTH):
            lines = [f"{flow(key)}:"]
            lines += [f"  {line}" for name, each in value.items() for line in entry((*keys, str(name)), name, each)]
        else:
            lines = dump_for_rasa({key: value}, variables).splitlines() if has_variables else [line]
        if own and own[-1].is_trailing:
            lines[0] += f"  {own.pop().text}"
        yield from (*(each.text for each in own), *lines)

    lines = [each.text for each in comments if content.keys().isdisjoint(each.keys[:1])]
    for key, value in content.items():
        lines += [""] * isinstance(value, Mapping) + list(entry((key,), key, value))
    return "\n".join(lines) + "\n"
